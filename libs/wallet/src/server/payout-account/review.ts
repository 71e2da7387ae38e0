import { onlyRow } from '@krapao/db';
import { beforeCursor, CONSOLE_PAGE, handle, toPage, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { pictureOf, requireFile } from '@krapao/media/server';
import { fullName, readMembers } from '@krapao/member/server';
import { onApproval, recordAudit } from '@krapao/staff/server';
import { and, desc, eq, or, type SQL } from 'drizzle-orm';
import { listAccountsToReview, revealAccountNumber, reviewAccount } from '../../contract/staff';
import { payoutAccounts } from '../schema';
import { isInOwnName, openBeneficiary } from './beneficiary';
import { inAnotherName, judgeAccount, judgeOrAsk, requireAccount } from './judge-account';
import { viewAccount, type PayoutAccount } from './read-accounts';

const withStatus = (status: PayoutAccount['status']): SQL | undefined =>
  or(
    eq(payoutAccounts.status, status),
    status === 'pending' ? eq(payoutAccounts.basis, 'typed-name') : undefined,
  );

export function reviewCalls(keys: Keys): Handler[] {
  return [
    handle(listAccountsToReview, async ({ db, input: { status, cursor } }) => {
      const accounts = await db
        .select()
        .from(payoutAccounts)
        .where(and(status && withStatus(status), beforeCursor(payoutAccounts.position, cursor)))
        .orderBy(desc(payoutAccounts.position))
        .limit(CONSOLE_PAGE + 1);
      const holders = await readMembers(
        db,
        accounts.map(({ memberId }) => memberId),
      );
      const items = accounts.map((account) => {
        const member = onlyRow(holders.filter(({ id }) => id === account.memberId));
        return {
          ...viewAccount(keys, account, [], db.now()),
          inOwnName: isInOwnName(keys, member, openBeneficiary(keys, account.beneficiary)),
          memberId: member.id,
          memberName: fullName(member),
          position: account.position,
          verified: member.tier === 'verified',
          savedAt: account.savedAt.toISOString(),
        };
      });
      return toPage(items, CONSOLE_PAGE, ({ position }) => position);
    }),

    handle(revealAccountNumber, ({ db, caller, input: { accountId } }) =>
      db.transaction(async (tx) => {
        const { memberId, beneficiary, pictureId } = await requireAccount(tx, accountId);
        const subject = `member:${memberId}`;
        await recordAudit(tx, caller, { action: 'wallet.view-account', subject });
        return {
          number: openBeneficiary(keys, beneficiary).number,
          picture: pictureId ? pictureOf(keys, await requireFile(tx, pictureId), tx.now()) : null,
        };
      }),
    ),

    handle(reviewAccount, ({ db, caller, input }) =>
      db.transaction((tx) => judgeOrAsk(tx, keys, caller, input)),
    ),
    onApproval(keys, inAnotherName, (tx, verdict) => judgeAccount(tx, keys, verdict)),
  ];
}
