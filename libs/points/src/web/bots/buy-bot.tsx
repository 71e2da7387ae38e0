import { useConfirmation } from '@krapao/api-client';
import { ApprovalScreen } from '@krapao/member/web';
import { formatHundredths } from '@krapao/thai';
import { DetailList, Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import { buyBot, type BotOffer } from '../../contract/bots';
import { usePoints } from '../balance/use-points';
import { useBotDraft } from '../store';
import { useT } from '../texts';

export function BuyBot({ priceHundredths, days, rateBasisPoints }: BotOffer): ReactNode {
  const t = useT();
  const points = (hundredths: number): string =>
    t('points', { amount: formatHundredths(hundredths) });
  const balance = usePoints().data;
  const price = points(priceHundredths);
  return (
    <ApprovalScreen
      title={t('type.buy_bot')}
      editAt="/report_mybot"
      action={t('bots.pay', { price })}
      purpose={t('bots.buy', { price })}
      notSent={t('bots.notBought')}
      confirmation={useConfirmation(buyBot, useBotDraft)}
      input={{ priceHundredths }}
    >
      <Panel>
        <DetailList
          rows={[
            { label: t('bots.price'), value: price },
            { label: t('bots.term'), value: t('bots.days', { days }) },
            { label: t('bots.commission'), value: `${rateBasisPoints / 100}%` },
            {
              label: t('balance.available'),
              value: balance && points(balance.availableHundredths),
            },
          ]}
        />
      </Panel>
    </ApprovalScreen>
  );
}
