import type { Queryable } from '@krapao/db';
import { beforeCursor, handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { fullName, lockMember, notifyMember } from '@krapao/member/server';
import { members } from '@krapao/member/server/schema';
import { commonErrors } from '@krapao/protocol';
import { recordAudit } from '@krapao/staff/server';
import { and, desc, eq, ne } from 'drizzle-orm';
import {
  financeErrors,
  listAccountsToReview,
  revealAccountNumber,
  reviewAccount,
} from '../../contract/staff';
import { PAGE_SIZE, pageBy } from '../paging';
import { payoutAccounts } from '../schema';
import { beneficiaryParty, openBeneficiary } from './beneficiary';
import { viewAccount, type PayoutAccount } from './read-accounts';
import { setRejected } from './rejected-numbers';

async function requireAccount(db: Queryable, id: string): Promise<PayoutAccount> {
  const [account] = await db.select().from(payoutAccounts).where(eq(payoutAccounts.id, id));
  if (!account) throw commonErrors.refusal('not_found');
  return account;
}

export function reviewCalls(keys: Keys): Handler[] {
  return [
    handle(listAccountsToReview, async ({ db, input: { status, cursor } }) => {
      const rows = await db
        .select({ account: payoutAccounts, member: members })
        .from(payoutAccounts)
        .innerJoin(members, eq(members.id, payoutAccounts.memberId))
        .where(
          and(
            status && eq(payoutAccounts.status, status),
            beforeCursor(payoutAccounts.position, cursor),
          ),
        )
        .orderBy(desc(payoutAccounts.position))
        .limit(PAGE_SIZE + 1);
      const items = rows.map(({ account, member }) => ({
        ...viewAccount(keys, account, []),
        ...{ memberId: member.id, memberName: fullName(member), position: account.position },
        verified: member.tier === 'verified',
        savedAt: account.savedAt.toISOString(),
      }));
      return pageBy(items, ({ position }) => position);
    }),

    handle(revealAccountNumber, ({ db, caller, input: { accountId } }) =>
      db.transaction(async (tx) => {
        const { memberId, beneficiary } = await requireAccount(tx, accountId);
        const subject = `member:${memberId}`;
        await recordAudit(tx, caller, { action: 'wallet.view-account', subject });
        return { number: openBeneficiary(keys, beneficiary).number };
      }),
    ),

    handle(reviewAccount, ({ db, caller, input: { accountId, revision, rejection } }) =>
      db.transaction(async (tx) => {
        const member = await lockMember(tx, (await requireAccount(tx, accountId)).memberId);
        const status = rejection ? 'reject' : 'approve';
        const [account] = await tx
          .update(payoutAccounts)
          .set({ status, reason: rejection ?? null })
          .where(
            and(
              eq(payoutAccounts.id, accountId),
              eq(payoutAccounts.revision, revision),
              ne(payoutAccounts.status, status),
            ),
          )
          .returning();
        if (!account) throw financeErrors.refusal('changed_meanwhile');

        const to = openBeneficiary(keys, account.beneficiary);
        await setRejected(tx, keys, member.id, to, status === 'reject');

        const { name, number } = beneficiaryParty(to);
        await notifyMember(tx, member, {
          th: `บัญชีรับเงิน ${name.th} (${number}) ${rejection ? `ไม่ผ่านการอนุมัติ\n${rejection}` : 'ได้รับการอนุมัติแล้ว'}`,
          en: `Your account ${name.en} (${number}) ${rejection ? `was rejected.\n${rejection}` : 'is approved.'}`,
        });
        const [action, subject] = [`wallet.${status}-account`, `member:${member.id}`];
        await recordAudit(tx, caller, { action, subject, details: { accountId, revision } });
        return {};
      }),
    ),
  ];
}
