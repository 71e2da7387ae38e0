import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatHundredths } from '@krapao/thai';
import { DetailList, Panel, Section } from '@krapao/ui';
import type { ReactNode } from 'react';
import { type Choices, searchStores } from '../../contract/audiences';
import type { CampaignRow } from '../../contract/campaigns';
import { useT } from '../texts';
import { WEEKDAYS } from './campaign-values';
import { daysOf } from './state-badge';

export function CampaignFacts({
  campaign,
  choices,
}: {
  campaign: CampaignRow;
  choices: Choices;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { trigger, weekdays, fromTime, untilTime, minSatang, multiplier, pointsHundredths } =
    campaign;
  const stores = useCall(searchStores, { ids: campaign.storeIds }).data ?? [];
  const namesOf = (named: Choices['coupons'], ids: (number | null)[]): string =>
    named.flatMap(({ id, name }) => (ids.includes(id) ? name[language] : [])).join(', ');
  const amount = {
    points: formatHundredths(pointsHundredths ?? 0),
    multiplier: `×${(multiplier ?? 100) / 100}`,
    coupon: namesOf(choices.coupons, [campaign.couponId]),
  }[campaign.prize];
  const days = WEEKDAYS.filter((_, index) => weekdays.includes(index + 1)).map((key) =>
    t(`days.${key}`),
  );
  return (
    <Section title={t('campaign.terms')}>
      <Panel>
        <DetailList
          rows={[
            { label: t('campaign.trigger'), value: t(`triggers.${trigger}`) },
            { label: t('campaign.everyNth'), value: campaign.everyNth?.toString() },
            {
              label: t('campaign.audience'),
              value: campaign.audienceId
                ? namesOf(choices.audiences, [campaign.audienceId])
                : t('everyone'),
            },
            { label: t('campaigns.days'), value: daysOf(campaign, language) },
            { label: t('campaign.weekdays'), value: days.length < 7 ? days.join(', ') : undefined },
            {
              label: t('campaign.hours'),
              value: fromTime === untilTime ? undefined : `${fromTime}–${untilTime}`,
            },
            { label: t('stores.label'), value: stores.map(({ name }) => name).join(', ') },
            {
              label: t('campaign.categories'),
              value: namesOf(choices.categories, campaign.categoryIds),
            },
            { label: t('minSpend'), value: minSatang ? formatHundredths(minSatang) : undefined },
            { label: t('campaign.prize'), value: t(`prizes.${campaign.prize}`), extra: amount },
            { label: t('campaign.cap'), value: formatHundredths(campaign.capSatang) },
            { label: t('campaign.budget'), value: formatHundredths(campaign.budgetSatang) },
          ]}
        />
      </Panel>
    </Section>
  );
}
