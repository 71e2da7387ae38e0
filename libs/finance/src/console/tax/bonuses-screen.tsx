import { serverNow, usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { DataTable, Link, Page, Select } from '@krapao/staff/console';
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
  const era = language === 'th' ? BUDDHIST_ERA_OFFSET : 0;
  const options = years.map((value) => ({ value, label: String(Number(value) + era) }));
  const picker = (
    <Select label={t('bonuses.year')} options={options} value={year} onChange={setYear} />
  );
  return (
    <Page title={t('bonuses.title')} description={t('bonuses.description')} actions={picker}>
      <DataTable<YearsBonuses>
        label={t('bonuses.title')}
        query={usePagedCall(listYearsBonuses, { year: Number(year) })}
        empty={t('bonuses.empty')}
        drawing="coins"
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
