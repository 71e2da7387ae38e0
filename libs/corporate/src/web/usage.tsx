import { Box } from '@chakra-ui/react';
import { serverNow, useCall } from '@krapao/api-client';
import { useDownload } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { bangkokMonth, formatHundredths, formatMonth } from '@krapao/thai';
import { Button, DetailList, EmptyState, Loaded, Panel, SelectField, Spread } from '@krapao/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { listUsage, usageLink, type PersonUse } from '../contract/pool';
import { useUsageView } from './store';
import { useT } from './texts';

const MONTHS_OFFERED = 24;

function PersonPanel({ name, amountHundredths, tools }: PersonUse): ReactNode {
  const t = useT();
  const language = useLanguage();
  const rows = tools.map(({ tool, jobs, amountHundredths: amount }) => ({
    label: `${tool[language]} × ${jobs}`,
    value: formatHundredths(amount),
  }));
  return (
    <Panel>
      <Spread columnGap={3} fontWeight={600} mb={1}>
        <h2>{name?.[language] ?? t('usage.deleted')}</h2>
        <Box textStyle="figure">{formatHundredths(amountHundredths)}</Box>
      </Spread>
      <DetailList rows={rows} />
    </Panel>
  );
}

export function Usage(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const download = useDownload(usageLink);
  const month = useUsageView().month ?? bangkokMonth(serverNow());
  const months = Array.from({ length: MONTHS_OFFERED }, (_, ago) =>
    bangkokMonth(serverNow(), -ago),
  );
  const totalOf = (uses: PersonUse[]): string =>
    formatHundredths(uses.reduce((sum, use) => sum + use.amountHundredths, 0));
  return (
    <>
      <SelectField
        label={t('usage.month')}
        hint={t('usage.private')}
        value={month}
        onChange={({ target }) => useUsageView.setState({ month: target.value })}
      >
        {months.map((value) => (
          <option key={value} value={value}>
            {formatMonth(value, language)}
          </option>
        ))}
      </SelectField>
      <Loaded query={useCall(listUsage, { month })}>
        {(uses) =>
          uses.length === 0 ? (
            <EmptyState drawing="chart" title={t('usage.empty')} text={t('usage.emptyText')} />
          ) : (
            <>
              <Spread alignItems="center" columnGap={3}>
                <Box fontWeight={600}>{t('usage.total', { amount: totalOf(uses) })}</Box>
                <Button variant="plain" onClick={() => download({ month, language })}>
                  <Download size={20} aria-hidden />
                  {t('usage.export')}
                </Button>
              </Spread>
              {uses.map((use) => (
                <PersonPanel key={use.memberId} {...use} />
              ))}
            </>
          )
        }
      </Loaded>
    </>
  );
}
