import { chakra } from '@chakra-ui/react';
import { serverNow, usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { CONTROL, DataTable, Link, Page } from '@krapao/staff/console';
import { bangkokDay, BUDDHIST_ERA_OFFSET, formatBaht } from '@krapao/thai';
import { useFilter } from '@krapao/ui';
import type { ReactNode } from 'react';
import { listYearsBonuses, type YearsBonuses } from '../../contract/tax';
import { amountColumn } from '../amount-column';
import { useT } from '../texts';

const YEARS = 6;

export function BonusesScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const thisYear = Number(bangkokDay(serverNow()).slice(0, 4));
  const years = Array.from({ length: YEARS }, (_, back) => String(thisYear - back));
  const [year = String(thisYear), setYear] = useFilter('year', years);
  const picker = (
    <chakra.select
      aria-label={t('bonuses.year')}
      value={year}
      onChange={({ target }) => setYear(target.value)}
      {...CONTROL}
    >
      {years.map((value) => (
        <option key={value} value={value}>
          {Number(value) + (language === 'th' ? BUDDHIST_ERA_OFFSET : 0)}
        </option>
      ))}
    </chakra.select>
  );
  return (
    <Page title={t('bonuses.title')} description={t('bonuses.description')} actions={picker}>
      <DataTable<YearsBonuses>
        label={t('bonuses.title')}
        query={usePagedCall(listYearsBonuses, { year: Number(year) })}
        empty={t('bonuses.empty')}
        exportName={`bonuses-${year}`}
        rowKey={({ memberId }) => memberId}
        columns={[
          {
            header: t('bonuses.memberId'),
            text: ({ memberId }) => memberId,
            cell: ({ memberId }) => <Link to={`/members/${memberId}`}>{memberId}</Link>,
          },
          { header: t('bonuses.name'), text: ({ name }) => name[language] },
          {
            header: t('bonuses.plans'),
            text: ({ plans }) =>
              plans
                .map(
                  ({ plan, earnedSatang, withholdingSatang }) =>
                    `${plan} ${formatBaht(earnedSatang)}${withholdingSatang ? ` (${formatBaht(withholdingSatang)})` : ''}`,
                )
                .join(' · '),
          },
          amountColumn(t('bonuses.earned'), (row) => row.earnedSatang),
          amountColumn(t('bonuses.withholding'), (row) => row.withholdingSatang),
        ]}
      />
    </Page>
  );
}
