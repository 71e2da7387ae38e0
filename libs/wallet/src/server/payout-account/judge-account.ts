import type { Queryable, Tx } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import {
  fullName,
  lockMember,
  notifyMember,
  type Member,
  type Notice,
} from '@krapao/member/server';
import { commonErrors, type DoneOrAsked, type ParsedInput } from '@krapao/protocol';
import { readSetting } from '@krapao/settings';
import { defineApproval, DONE, recordAudit, requestApproval } from '@krapao/staff/server';
import { dateTimeText } from '@krapao/texts';
import { addMs, HOUR_MS } from '@krapao/thai';
import { eq, isNotNull } from 'drizzle-orm';
import { walletConsoleErrors, reviewAccount } from '../../contract/staff';
import { notice } from '../notices';
import { payoutAccounts } from '../schema';
import { walletSettings } from '../settings';
import { t } from '../texts';
import { beneficiaryParty, isInOwnName, openBeneficiary, type Beneficiary } from './beneficiary';
import { isInReview, type PayoutAccount } from './read-accounts';
import { setRejected } from './rejected-numbers';

type Verdict = ParsedInput<typeof reviewAccount>;

export const inAnotherName = defineApproval<Verdict>({
  kind: 'wallet.approve-account',
  roles: ['finance'],
  errors: reviewAccount.errors,
});

export async function requireAccount(db: Queryable, id: string): Promise<PayoutAccount> {
  const [account] = await db.select().from(payoutAccounts).where(eq(payoutAccounts.id, id));
  if (!account) throw commonErrors.refusal('not_found');
  return account;
}

async function lockAsShown(
  tx: Tx,
  { accountId, revision, rejection }: Verdict,
): Promise<{ account: PayoutAccount; member: Member }> {
  const member = await lockMember(tx, (await requireAccount(tx, accountId)).memberId);
  const account = await requireAccount(tx, accountId);
  const isSettled = account.status === (rejection ? 'reject' : 'approve') && !isInReview(account);
  if (account.revision !== revision || isSettled)
    throw walletConsoleErrors.refusal('changed_meanwhile');
  if (!rejection && !account.pictureId) throw walletConsoleErrors.refusal('picture_missing');
  return { account, member };
}

function noticeOf(to: Beneficiary, rejection: string | undefined, usableFrom: Date | null): Notice {
  const { name, number } = beneficiaryParty(to);
  if (rejection) return notice('accountRejected', { name, number, rejection });
  if (!usableFrom) return notice('accountApproved', { name, number });
  return notice('accountApprovedFrom', { name, number, time: dateTimeText(usableFrom) });
}

export async function judgeAccount(tx: Tx, keys: Keys, verdict: Verdict): Promise<void> {
  const { rejection } = verdict;
  const { account, member } = await lockAsShown(tx, verdict);
  const hours = await readSetting(tx, walletSettings.accountWaitHours);
  // The wait lets the member notice an account that is not theirs. One that is in use has had its wait.
  const waits = !rejection && account.status !== 'approve' && hours > 0;
  const usableFrom = waits ? addMs(tx.now(), hours * HOUR_MS) : null;
  await tx
    .update(payoutAccounts)
    .set({
      status: rejection ? 'reject' : 'approve',
      basis: rejection ? null : 'finance',
      reason: rejection ?? null,
      usableFrom,
    })
    .where(eq(payoutAccounts.id, account.id));

  const to = openBeneficiary(keys, account.beneficiary);
  await setRejected(tx, keys, member.id, to, Boolean(rejection));
  await notifyMember(tx, member, noticeOf(to, rejection, usableFrom));
}

export async function judgeOrAsk(
  tx: Tx,
  keys: Keys,
  caller: StaffCaller,
  verdict: Verdict,
): Promise<DoneOrAsked> {
  const { accountId, revision, rejection } = verdict;
  const { account, member } = await lockAsShown(tx, verdict);
  const to = openBeneficiary(keys, account.beneficiary);
  const record = { subject: `member:${member.id}`, details: { accountId, revision } };

  if (rejection || isInOwnName(keys, member, to)) {
    await judgeAccount(tx, keys, verdict);
    const action = rejection ? 'wallet.reject-account' : inAnotherName.kind;
    await recordAudit(tx, caller, { ...record, action });
    return DONE;
  }
  const who = fullName(member);
  const { name, number } = beneficiaryParty(to);
  const holder = `${to.firstName} ${to.lastName}`;
  return requestApproval(tx, keys, caller, inAnotherName, {
    ...record,
    data: verdict,
    link: '/payout-accounts',
    summary: t('approvals.accountInAnotherName', { who, id: member.id, holder, name, number }),
  });
}

export async function skipAccountWaits(db: Queryable): Promise<void> {
  await db
    .update(payoutAccounts)
    .set({ usableFrom: null })
    .where(isNotNull(payoutAccounts.usableFrom));
}
