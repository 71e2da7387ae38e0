import { Box } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { ButtonLink, Columns, EmptyState, Link, Loaded, Screen, Section } from '@krapao/ui';
import type { ReactNode } from 'react';
import {
  IMAGE_CATEGORIES,
  listExamples,
  listTools,
  type Example,
  type ListedTool,
} from '../../contract';
import { useT } from '../texts';
import { ExamplePicture } from './example-picture';

function ByTool({ tools, examples }: { tools: ListedTool[]; examples: Example[] }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const groups = tools
    .filter(({ category }) => IMAGE_CATEGORIES.some((listed) => listed === category))
    .map((tool) => ({ tool, own: examples.filter((example) => example.tool === tool.id) }))
    .filter(({ own }) => own.length > 0);
  if (groups.length === 0) {
    return (
      <EmptyState drawing="photos" title={t('examples.empty')} text={t('examples.emptyText')}>
        <ButtonLink to="/ai" variant="secondary">
          {t('hubs.all')}
        </ButtonLink>
      </EmptyState>
    );
  }
  return groups.map(({ tool, own }) => (
    <Section key={tool.id} title={tool.name[language]}>
      <Columns count={2} gap={3}>
        {own.map(({ id, title, fileId }) => (
          <Link key={id} to={`/ai/example_detail?id=${id}`}>
            <ExamplePicture fileId={fileId} variant="thumbnail" />
            <Box py={1} textStyle="small">
              {title[language]}
            </Box>
          </Link>
        ))}
      </Columns>
    </Section>
  ));
}

export function ExamplesScreen(): ReactNode {
  const t = useT();
  const tools = useCall(listTools, {});
  const examples = useCall(listExamples, {});
  return (
    <Screen title={t('examples.title')} back="/ai/extra_package/image">
      <Loaded query={tools}>
        {(listed) => (
          <Loaded query={examples}>{(all) => <ByTool tools={listed} examples={all} />}</Loaded>
        )}
      </Loaded>
    </Screen>
  );
}
