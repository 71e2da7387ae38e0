import { Box, Flex, Grid, Stack } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { Page, SmallButton, useWhen } from '@krapao/staff/console';
import { Loaded, Notice } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { viewCase } from '../contract/review';
import { Flags, StatusBadge } from './badges';
import { CaseActions } from './case-actions';
import { Answers, History } from './case-facts';
import { CasePhotos } from './case-photos';
import { useT } from './texts';

export function CaseScreen(): ReactNode {
  const t = useT();
  const when = useWhen();
  const language = useLanguage();
  const { memberId = '' } = useParams();
  const [version, setVersion] = useState<number>();
  const query = useCall(viewCase, { memberId, version });
  const { data } = query;
  const isLatest = data && data.version === data.latestVersion;

  return (
    <Page
      title={data?.name[language] || t('title')}
      description={t('case.audited', { memberId })}
      actions={isLatest && <CaseActions view={data} />}
    >
      <Loaded query={query}>
        {(view) => (
          <>
            <Flex align="center" gap={2} wrap="wrap" textStyle="small">
              <StatusBadge status={view.status} />
              <Flags flags={view.flags} />
              {view.risk && (
                <span>
                  {t('dialog.risk')}: {t(`risks.${view.risk}`)}
                </span>
              )}
              <Box ms="auto" color="muted">
                {t('case.version', {
                  version: view.version,
                  of: view.latestVersion,
                  at: when(view.submittedAt),
                })}
              </Box>
              {view.version > 1 && (
                <SmallButton onClick={() => setVersion(view.version - 1)}>
                  {t('case.earlier')}
                </SmallButton>
              )}
              {!isLatest && (
                <SmallButton onClick={() => setVersion(undefined)}>{t('case.latest')}</SmallButton>
              )}
            </Flex>
            <Notice tone="warning">
              {view.duplicateOf.length > 0 &&
                t('case.duplicate', { members: view.duplicateOf.join(', ') })}
            </Notice>
            <Grid
              templateColumns="repeat(auto-fit, minmax(min(380px, 100%), 1fr))"
              gap={4}
              alignItems="start"
            >
              <CasePhotos view={view} />
              <Stack gap={4}>
                <Answers view={view} />
                <History history={view.history} />
              </Stack>
            </Grid>
          </>
        )}
      </Loaded>
    </Page>
  );
}
