import { Box, Flex } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { ImportForm } from '@krapao/csv-import';
import { useDownload } from '@krapao/frame';
import { Page, SmallButton, useMonth, useWhen } from '@krapao/staff/console';
import { DetailList, Loaded, Panel, Section } from '@krapao/ui';
import type { ReactNode } from 'react';
import { getLists, getReportLink, LIST_IMPORT, REPORT_KINDS } from '../contract/risk';
import { useT } from './texts';

function Reports(): ReactNode {
  const t = useT();
  const download = useDownload(getReportLink);
  const [month, monthList] = useMonth();
  return (
    <Panel display="grid" gap={3} maxW="52rem">
      <Box color="muted">{t('screening.reportsHint')}</Box>
      <Flex gap={2} wrap="wrap">
        {monthList}
        {REPORT_KINDS.map((kind) => (
          <SmallButton key={kind} onClick={() => download({ kind, month })}>
            {t(`screening.export.${kind}`)}
          </SmallButton>
        ))}
      </Flex>
    </Panel>
  );
}

export function ScreeningScreen(): ReactNode {
  const t = useT();
  const when = useWhen();
  return (
    <Page title={t('screening.title')} description={t('screening.description')}>
      <Section title={t('screening.lists')}>
        <Panel display="grid" gap={3} maxW="52rem">
          <Loaded query={useCall(getLists, {})}>
            {(lists) => (
              <DetailList
                rows={(['un', 'thai'] as const).map((list) => {
                  const found = lists.find((one) => one.list === list);
                  const value = found
                    ? t('screening.imported', {
                        entries: found.entries,
                        when: when(found.importedAt),
                      })
                    : t('screening.never');
                  return { label: t(`screening.${list}`), value };
                })}
              />
            )}
          </Loaded>
          <Box color="muted">{t('screening.importHint')}</Box>
          <ImportForm of={LIST_IMPORT} chooseLabel={t('screening.choose')} />
        </Panel>
      </Section>
      <Section title={t('screening.reports')}>
        <Reports />
      </Section>
    </Page>
  );
}
