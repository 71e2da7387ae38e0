import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { attachFile, discardFiles } from '@krapao/media/server';
import {
  lockMember,
  refuseDuringCoolingOff,
  requireActive,
  requireMember,
} from '@krapao/member/server';
import { eq, sql } from 'drizzle-orm';
import { ACCOUNT_PICTURE, payoutErrors, type AccountEntry } from '../../contract';
import { requireCard } from '../card/find-card';
import { payoutAccounts } from '../schema';
import {
  isOwnCitizenId,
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
  refuseDuringCoolingOff(await requireMember(db, memberId), db.now());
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

/** Keeps the new picture, if any, in place of the account's own, and gives its id. */
export async function replacePicture(
  tx: Tx,
  memberId: string,
  account: PayoutAccount | undefined,
  pictureId: string | undefined,
): Promise<string | null> {
  if (pictureId && pictureId === account?.pictureId) return pictureId;
  if (pictureId) await attachFile(tx, ACCOUNT_PICTURE, memberId, pictureId);
  if (account?.pictureId) await discardFiles(tx, [account.pictureId]);
  return pictureId ?? null;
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
  const approved =
    isOwnCitizenId(keys, member, beneficiary) &&
    !(await wasRejected(tx, keys, memberId, beneficiary));
  const values = {
    beneficiary: sealBeneficiary(keys, beneficiary),
    status: approved ? ('approve' as const) : ('pending' as const),
    basis: approved ? ('citizen-id' as const) : null,
    usableFrom: null,
    pictureId: await replacePicture(tx, memberId, edited, entry.pictureId),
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
