import { Box, Stack } from '@chakra-ui/react';
import { serverNow, useCall } from '@krapao/api-client';
import { useDownload } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { bangkokMonth, formatBaht, formatDate, formatMonth } from '@krapao/thai';
import { BarChart, Button, Loaded, Panel, Section, SelectField } from '@krapao/ui';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { getSalesChart, salesFileLink, type StoreView } from '../../contract';
import { Totals } from '../stores/totals';
import { useT } from '../texts';

const MONTHS_OFFERED = 24;

function SalesFile({ storeId }: { storeId: string }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const download = useDownload(salesFileLink);
  const [now] = useState(() => new Date(serverNow()));
  const [month, setMonth] = useState(bangkokMonth(now));
  const months = Array.from({ length: MONTHS_OFFERED }, (_, ago) => bangkokMonth(now, -ago));
  return (
    <Panel>
      <Stack gap={3}>
        <SelectField
          label={t('report.month')}
          value={month}
          onChange={({ target }) => setMonth(target.value)}
        >
          {months.map((each) => (
            <option key={each} value={each}>
              {formatMonth(each, language)}
            </option>
          ))}
        </SelectField>
        <Button variant="secondary" onClick={() => download({ storeId, month, language })}>
          <Download size={20} aria-hidden />
          {t('report.csv')}
        </Button>
      </Stack>
    </Panel>
  );
}

export function ReportTab({ store }: { store: StoreView }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { storeId, feeBasisPoints } = store;
  const names = {
    days: (day: string) => ({
      label: String(Number(day.slice(8))),
      title: formatDate(`${day}T12:00+07:00`, language),
    }),
    months: (month: string) => ({
      label: formatMonth(month, language, 'short'),
      title: formatMonth(month, language),
    }),
  };
  return (
    <>
      <Panel>
        <Totals store={store} />
        <Box textStyle="tiny" color="muted" mt={2}>
          {t('report.basis', { fee: feeBasisPoints / 100 })}
        </Box>
      </Panel>
      <Loaded query={useCall(getSalesChart, { storeId })}>
        {(chart) =>
          (['days', 'months'] as const).map((span) => (
            <Section key={span} title={t(`report.${span}`)}>
              <Panel>
                <BarChart
                  label={t(`report.${span}`)}
                  series={[t('source.card'), t('source.points')]}
                  groups={chart[span].map(({ period, cardSatang, pointsSatang }) => ({
                    ...names[span](period),
                    values: [cardSatang, pointsSatang],
                  }))}
                  format={formatBaht}
                />
              </Panel>
            </Section>
          ))
        }
      </Loaded>
      <SalesFile storeId={storeId} />
    </>
  );
}
