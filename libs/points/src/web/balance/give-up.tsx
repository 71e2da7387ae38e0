import { useAction } from '@krapao/api-client';
import { GiveUpPanel } from '@krapao/member/web';
import { formatHundredths } from '@krapao/thai';
import type { ReactNode } from 'react';
import { giveUpPoints, type Balance } from '../../contract/balance';
import { useT } from '../texts';

export function GiveUp({ ledgerHundredths, promoHundredths, old }: Balance): ReactNode {
  const t = useT();
  const { error, mutateAsync } = useAction(giveUpPoints);
  const amountHundredths = ledgerHundredths + old.left;
  return (
    <GiveUpPanel
      text={t('giveUp.text')}
      action={t('giveUp.action', { amount: formatHundredths(amountHundredths + promoHundredths) })}
      error={error}
      onPin={(pinCode) => mutateAsync({ amountHundredths, pinCode })}
    />
  );
}
