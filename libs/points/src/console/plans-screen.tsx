import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { DataTable, Page, SmallButton, useSelectFilter } from '@krapao/staff/console';
import { formatDate, formatHundredths } from '@krapao/thai';
import { Notice } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { listPlans, PERIODS, type PlanForStaff, type PlanTerms } from '../contract';
import { PlanDialog } from './plan-dialog';
import { useT } from './texts';

export function PlansScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [period, periodFilter] = useSelectFilter('period', t('period.label'), PERIODS, (value) =>
    t(`period.${value}`),
  );
  const { data, error, refetch } = useCall(listPlans, { period });
  const [editing, setEditing] = useState<PlanForStaff>();
  const rate = ({ trigger, rateBasisPoints }: PlanTerms): string =>
    trigger ? `${formatHundredths(rateBasisPoints)}%` : t('trigger.off');
  const upcoming = (plan: PlanForStaff): string =>
    plan.upcoming
      .map((change) => `${formatDate(change.from, language)}: ${rate(change)}`)
      .join(', ');

  return (
    <Page title={t('plans.title')} description={t('plans.description')}>
      {data?.warnings.map(({ from, text }) => (
        <Notice key={text.en} tone="danger">
          {t('plans.warning', { date: formatDate(from, language), text: text[language] })}
        </Notice>
      ))}
      <DataTable<PlanForStaff>
        label={t('plans.title')}
        query={{ data: data?.plans, error, refetch }}
        empty=""
        exportName="bonus-plans"
        filters={periodFilter}
        rowKey={({ plan }) => plan}
        columns={[
          { header: t('plans.plan'), text: ({ plan }) => plan },
          { header: t('plans.name'), text: ({ name }) => name[language] },
          { header: t('trigger.label'), text: ({ trigger }) => t(`trigger.${trigger ?? 'off'}`) },
          {
            header: t('receiver.label'),
            text: ({ trigger, receiver }) => (trigger ? t(`receiver.${receiver}`) : ''),
          },
          { header: t('plans.rate'), align: 'end', text: rate },
          { header: t('plans.upcoming'), text: upcoming },
          { header: t('plans.bonuses'), align: 'end', text: ({ bonuses }) => String(bonuses) },
          { header: t('plans.cost'), align: 'end', text: ({ cost }) => formatHundredths(cost) },
          {
            header: t('plans.onHold'),
            align: 'end',
            text: ({ onHold }) => formatHundredths(onHold),
          },
          {
            header: t('plans.actions'),
            align: 'end',
            cell: (plan) => (
              <SmallButton
                aria-label={`${t('plans.edit')} ${plan.plan}`}
                onClick={() => setEditing(plan)}
              >
                {t('plans.edit')}
              </SmallButton>
            ),
          },
        ]}
      />
      {editing && <PlanDialog current={editing} onClose={() => setEditing(undefined)} />}
    </Page>
  );
}
