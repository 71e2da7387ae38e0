import type { Tx } from '@krapao/db';
import { alertStaff } from '@krapao/staff/server';
import { t } from '../texts';

type Problem = 'stuck' | 'wrong-amount' | 'contradicted' | 'unclaimed' | 'refused';

export function alertAbout(tx: Tx, { id }: { id: string }, problem: Problem): Promise<void> {
  return alertStaff(tx, {
    kind: `wallet.payout-${problem}`,
    subject: `payout:${id}`,
    text: t(`alerts.${problem}`, { id }),
    roles: ['finance'],
  });
}
