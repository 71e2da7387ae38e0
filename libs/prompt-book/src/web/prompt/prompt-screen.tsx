import { Box } from '@chakra-ui/react';
import { request, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { Badge, ButtonLink, EmptyState, Loaded, Navigate, Notice, Panel, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { bookErrors, countUse, getPrompt } from '../../contract';
import { BOOK, useToolRoute } from '../links';
import { useCopy } from '../parts/copy';
import { useT } from '../texts';
import { PromptActions } from './prompt-actions';

export function PromptScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const copy = useCopy();
  const key = useSearchParams()[0].get('id')?.slice(0, 60) ?? '';
  const query = useCall(getPrompt, { key }, { enabled: key !== '' });
  const detail = query.data?.detail[language] ?? '';
  const toolRoute = useToolRoute(query.data?.tool ?? 'chat', detail);
  if (!key) return <Navigate to={BOOK} replace />;
  if (bookErrors.is(query.error, 'prompt_not_found')) {
    return (
      <Screen title={t('prompt.title')} back={BOOK}>
        <EmptyState drawing="lost" title={t('errors.prompt_not_found')}>
          <ButtonLink to={BOOK} replace>
            {t('back')}
          </ButtonLink>
        </EmptyState>
      </Screen>
    );
  }

  // Popularity is not worth an error.
  const count = (): void =>
    void request(countUse, { key }, { background: true }).catch(() => undefined);
  const footer = query.data && (
    <ButtonLink to={toolRoute} onClick={count}>
      {t('prompt.use')}
    </ButtonLink>
  );
  return (
    <Screen title={t('prompt.title')} back={BOOK} footer={footer}>
      <Loaded query={query}>
        {(prompt) => (
          <>
            <Notice tone="brand">{prompt.key.startsWith('shared-') && t('share.from')}</Notice>
            <Panel>
              <Badge tone="brand">{t(`tool.${prompt.tool}`)}</Badge>
              <Box as="h2" textStyle="title">
                {prompt.name[language]}
              </Box>
              <Box color="muted">{prompt.description[language]}</Box>
              <Box mt={3} p={3} bg="page" rounded="control" whiteSpace="pre-wrap">
                {detail}
              </Box>
              <Box mt={2} textStyle="small" color="muted">
                {/\[.+\]/.test(detail) && t('prompt.blanks')}
              </Box>
            </Panel>
            <PromptActions prompt={prompt} onCopy={() => void copy(detail).then(count)} />
          </>
        )}
      </Loaded>
    </Screen>
  );
}
