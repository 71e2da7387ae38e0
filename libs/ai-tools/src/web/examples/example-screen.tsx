import { Box } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { ButtonLink, DetailList, EmptyState, Loaded, Panel, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { findPictureTool, listExamples, listTools, shownValue } from '../../contract';
import { useLink } from '../links';
import { BeforeAfter } from '../showcase/before-after';
import { useShowcaseOfExample } from '../showcase/use-showcase';
import { useT } from '../texts';
import { ExamplePicture } from './example-picture';

export function ExampleScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const link = useLink();
  const showcaseOf = useShowcaseOfExample();
  const id = useSearchParams()[0].get('id') ?? '';
  const examples = useCall(listExamples, {});
  const example = examples.data?.find((listed) => String(listed.id) === id);
  const tool = useCall(listTools, {}).data?.find((listed) => listed.id === example?.tool);
  const footer = example && tool && (
    <ButtonLink
      to={link(tool.path, {
        prompt: example.prompt[language],
        options: JSON.stringify(example.options),
      })}
    >
      {t('examples.use')}
    </ButtonLink>
  );
  const fields = findPictureTool(example?.tool ?? '')?.fields ?? {};
  const settings = Object.entries(fields).flatMap(([name, field]) => {
    const value = example?.options[name] ?? field.initial;
    if (value === field.initial) return [];
    return { label: field.label[language], value: shownValue(field, value, language) };
  });
  return (
    <Screen
      title={example?.title[language] ?? t('examples.one')}
      back="/ai/example"
      footer={footer}
    >
      <Loaded query={examples}>
        {() =>
          example ? (
            <Panel display="grid" gap={3}>
              {example.beforeFileId && (
                <Box rounded="control" overflow="hidden">
                  <BeforeAfter showcase={showcaseOf(example)} isLarge />
                </Box>
              )}
              <ExamplePicture fileId={example.fileId} variant="full" />
              <Box whiteSpace="pre-wrap">{example.prompt[language]}</Box>
              <DetailList
                rows={[{ label: t('examples.tool'), value: tool?.name[language] }, ...settings]}
              />
            </Panel>
          ) : (
            <EmptyState drawing="lost" title={t('examples.missing')}>
              <ButtonLink to="/ai/example" variant="secondary">
                {t('chat.allExamples')}
              </ButtonLink>
            </EmptyState>
          )
        }
      </Loaded>
    </Screen>
  );
}
