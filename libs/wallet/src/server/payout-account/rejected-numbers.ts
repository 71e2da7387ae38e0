import type { Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { and, eq, type SQL } from 'drizzle-orm';
import { rejectedNumbers } from '../schema';
import type { Beneficiary } from './beneficiary';

const hashOf = (keys: Keys, { bankCode, number }: Beneficiary): string =>
  keys.hash('payout-number', `${bankCode ?? ''}:${number}`);

const rowOf = (memberId: string, numberHash: string): SQL | undefined =>
  and(eq(rejectedNumbers.memberId, memberId), eq(rejectedNumbers.numberHash, numberHash));

export async function wasRejected(
  tx: Tx,
  keys: Keys,
  memberId: string,
  to: Beneficiary,
): Promise<boolean> {
  return (await tx.$count(rejectedNumbers, rowOf(memberId, hashOf(keys, to)))) > 0;
}

export async function setRejected(
  tx: Tx,
  keys: Keys,
  memberId: string,
  to: Beneficiary,
  rejected: boolean,
): Promise<void> {
  const numberHash = hashOf(keys, to);
  if (rejected)
    await tx.insert(rejectedNumbers).values({ memberId, numberHash }).onConflictDoNothing();
  else await tx.delete(rejectedNumbers).where(rowOf(memberId, numberHash));
}
