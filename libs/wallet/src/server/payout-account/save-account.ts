import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { lockMember, requireActive } from '@krapao/member/server';
import { eq, sql } from 'drizzle-orm';
import { payoutErrors, type AccountEntry } from '../../contract';
import { requireCard } from '../card/find-card';
import { payoutAccounts } from '../schema';
import {
  isInVerifiedName,
  openBeneficiary,
  parseBeneficiary,
  sealBeneficiary,
  type Beneficiary,
} from './beneficiary';
import { accountAmong, accountsOf, type PayoutAccount } from './read-accounts';
import { wasRejected } from './rejected-numbers';

const MOST_ACCOUNTS = 10;

export async function checkEntry(
  db: Queryable,
  keys: Keys,
  memberId: string,
  entry: AccountEntry,
): Promise<{ beneficiary: Beneficiary; edited?: PayoutAccount }> {
  await requireCard(db, memberId);
  const accounts = await accountsOf(db, memberId);
  const edited = entry.accountId ? accountAmong(accounts, entry.accountId) : undefined;
  const old = edited && openBeneficiary(keys, edited.beneficiary);
  const number = entry.number || (old?.type === entry.type ? old.number : '');
  const beneficiary = parseBeneficiary({ ...entry, number });

  const others = accounts.filter((account) => account !== edited);
  if (others.length >= MOST_ACCOUNTS) {
    throw payoutErrors.refusal('too_many_accounts', { max: MOST_ACCOUNTS });
  }
  const repeated = others
    .map((account) => openBeneficiary(keys, account.beneficiary))
    .some(
      (other) => other.number === beneficiary.number && other.bankCode === beneficiary.bankCode,
    );
  if (repeated) throw payoutErrors.refusal('account_exists');
  return { beneficiary, edited };
}

export async function saveAccount(
  tx: Tx,
  keys: Keys,
  memberId: string,
  entry: AccountEntry,
): Promise<PayoutAccount> {
  // Every change to a member's accounts, and every withdrawal, takes this lock.
  const member = await lockMember(tx, memberId);
  requireActive(member);
  const { beneficiary, edited } = await checkEntry(tx, keys, memberId, entry);
  // What staff have rejected, or have yet to judge, goes back to them whatever name it is given.
  const approved =
    (edited?.status ?? 'approve') === 'approve' &&
    isInVerifiedName(keys, member, beneficiary) &&
    !(await wasRejected(tx, keys, memberId, beneficiary));
  const values = {
    beneficiary: sealBeneficiary(keys, beneficiary),
    status: approved ? ('approve' as const) : ('pending' as const),
    reason: null,
    savedAt: tx.now(),
  };
  return onlyRow(
    await (edited
      ? tx
          .update(payoutAccounts)
          .set({ ...values, revision: sql`revision + 1` })
          .where(eq(payoutAccounts.id, edited.id))
          .returning()
      : tx
          .insert(payoutAccounts)
          .values({ ...values, memberId })
          .returning()),
  );
}
