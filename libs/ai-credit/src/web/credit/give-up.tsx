import { useAction } from '@krapao/api-client';
import { GiveUpPanel } from '@krapao/member/web';
import { formatHundredths } from '@krapao/thai';
import type { ReactNode } from 'react';
import { giveUpCredit, type Credit } from '../../contract/credit';
import { useT } from '../texts';

export function GiveUp({ availableHundredths: amountHundredths }: Credit): ReactNode {
  const t = useT();
  const { error, mutateAsync } = useAction(giveUpCredit);
  return (
    <GiveUpPanel
      text={t('giveUp.text')}
      action={t('giveUp.action', { amount: formatHundredths(amountHundredths) })}
      error={error}
      onPin={(pinCode) => mutateAsync({ amountHundredths, pinCode })}
    />
  );
}
