import { useCall, useConfirmation } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { ApprovalScreen } from '@krapao/member/web';
import { listSources } from '@krapao/payments/contract';
import { formatHundredths } from '@krapao/thai';
import { DetailList, Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import { redeemReward, REWARD_SELLER, type RewardView } from '../../contract/rewards';
import { useRedeemDraft } from '../store';
import { useT } from '../texts';

export function RedeemStep({ id, name, details, priceHundredths }: RewardView): ReactNode {
  const t = useT();
  const language = useLanguage();
  const points = (hundredths: number): string =>
    t('points', { points: formatHundredths(hundredths) });
  const source = useCall(listSources, { seller: REWARD_SELLER }).data?.options[0];
  const promo = Math.min(priceHundredths, source?.promoHundredths ?? 0);
  const price = points(priceHundredths);
  return (
    <ApprovalScreen
      title={t('rewards.redeemTitle')}
      editAt="/rewards"
      action={t('rewards.redeem', { price })}
      purpose={`${name[language]} · ${price}`}
      notSent={t('rewards.notRedeemed')}
      confirmation={useConfirmation(redeemReward, useRedeemDraft)}
      input={{ id, priceHundredths }}
    >
      <Panel>
        <DetailList
          rows={[
            { label: t('rewards.reward'), value: name[language], extra: details[language] },
            { label: t('rewards.price'), value: price },
            { label: t('rewards.fromPromo'), value: promo > 0 ? points(promo) : undefined },
            { label: t('rewards.available'), value: source && points(source.available ?? 0) },
          ]}
        />
      </Panel>
    </ApprovalScreen>
  );
}
