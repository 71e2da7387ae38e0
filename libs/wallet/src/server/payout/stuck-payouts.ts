import type { Tx } from '@krapao/db';
import { beforeCursor, CONSOLE_PAGE, handle, toPage, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { defineApproval, onApproval, requestApproval } from '@krapao/staff/server';
import { cleanTyped, formatBaht } from '@krapao/thai';
import { and, desc, eq, isNotNull, or, type SQL } from 'drizzle-orm';
import {
  walletConsoleErrors,
  inquirePayout,
  listPayouts,
  requestPayoutResolution,
} from '../../contract/staff';
import { payouts } from '../schema';
import { t } from '../texts';
import { mayBePaid, meaningOf } from './2c2p-payouts';
import { announcePayout } from './announce-payout';
import { lockPayout, markFailed, markPaid } from './end-payout';
import type { FollowPayout } from './follow-payout';
import type { Payout } from './open-payout';

interface Resolution {
  transactionId: string;
  paid: boolean;
}

const resolution = defineApproval<Resolution>({
  kind: 'wallet.resolve-payout',
  roles: ['finance'],
  errors: ['changed_meanwhile', 'payout_under_way'],
});

const isStuck = ({ status, stuckAt }: Payout): boolean => status === 'pending' && stuckAt !== null;

async function lockStuck(tx: Tx, { transactionId, paid }: Resolution): Promise<Payout> {
  const payout = await lockPayout(tx, transactionId);
  if (!payout || !isStuck(payout)) throw walletConsoleErrors.refusal('changed_meanwhile');
  if (!paid && mayBePaid(payout.lastAnswer)) throw walletConsoleErrors.refusal('payout_under_way');
  return payout;
}

const withStatus = (status: Payout['status'] | 'stuck'): SQL | undefined =>
  status === 'stuck'
    ? and(eq(payouts.status, 'pending'), isNotNull(payouts.stuckAt))
    : eq(payouts.status, status);

export function stuckPayoutCalls(keys: Keys, follow: FollowPayout): Handler[] {
  return [
    handle(listPayouts, async ({ db, input: { status, search, cursor } }) => {
      const key = cleanTyped(search).replace(/[ -]/g, '').toUpperCase();
      const found = key ? or(eq(payouts.id, key), eq(payouts.memberId, key)) : undefined;
      const rows = await db
        .select()
        .from(payouts)
        .where(and(status && withStatus(status), found, beforeCursor(payouts.holdId, cursor)))
        .orderBy(desc(payouts.holdId))
        .limit(CONSOLE_PAGE + 1);
      const items = rows.map((payout) => ({
        ...payout,
        transactionId: payout.id,
        amountSatang: payout.amount,
        feeSatang: payout.fee,
        lastAnswerMeans: meaningOf(payout.lastAnswer),
        status: isStuck(payout) ? ('stuck' as const) : payout.status,
        at: payout.createdAt.toISOString(),
      }));
      return toPage(items, CONSOLE_PAGE, ({ holdId }) => holdId);
    }),

    handle(inquirePayout, async ({ db, input }) => {
      await follow(db, input.transactionId);
      return {};
    }),

    handle(requestPayoutResolution, ({ db, caller, input: { reason, ...data } }) =>
      db.transaction(async (tx) => {
        const { id, amount, memberId } = await lockStuck(tx, data);
        const what = `${id} (${formatBaht(amount)})`;
        await requestApproval(tx, keys, caller, resolution, {
          subject: `payout:${id}`,
          link: `/payouts?search=${id}`,
          data,
          reason,
          details: { amountSatang: amount, paid: data.paid, memberId },
          summary: data.paid
            ? t('approvals.endAsPaid', { what })
            : t('approvals.endAsFailed', { what }),
        });
        return {};
      }),
    ),

    onApproval(keys, resolution, async (tx, data) => {
      const payout = await lockStuck(tx, data);
      await announcePayout(tx, await (data.paid ? markPaid(tx, payout) : markFailed(tx, payout)));
    }),
  ];
}
