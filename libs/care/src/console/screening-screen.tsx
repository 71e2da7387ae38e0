import { Box, Flex } from '@chakra-ui/react';
import { serverNow, useCall } from '@krapao/api-client';
import { ImportForm } from '@krapao/csv-import';
import { useDownload } from '@krapao/frame';
import { Page, SmallButton, useWhen } from '@krapao/staff/console';
import { bangkokMonth } from '@krapao/thai';
import { DetailList, Loaded, Panel, Section, SelectField } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { getLists, getReportLink, LIST_IMPORT, REPORT_KINDS } from '../contract/risk';
import { useT } from './texts';

const MONTHS_OFFERED = 24;

function Reports(): ReactNode {
  const t = useT();
  const download = useDownload(getReportLink);
  const months = Array.from({ length: MONTHS_OFFERED }, (_, back) =>
    bangkokMonth(serverNow(), -back),
  );
  const [month, setMonth] = useState(bangkokMonth(serverNow()));
  return (
    <Panel display="grid" gap={3} maxW="52rem">
      <Box color="muted">{t('screening.reportsHint')}</Box>
      <SelectField
        label={t('screening.month')}
        value={month}
        onChange={({ target }) => setMonth(target.value)}
      >
        {months.map((one) => (
          <option key={one}>{one}</option>
        ))}
      </SelectField>
      <Flex gap={2} wrap="wrap">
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
