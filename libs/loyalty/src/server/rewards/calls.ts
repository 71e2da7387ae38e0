import { onlyRow, type Tx } from '@krapao/db';
import {
  beforeCursor,
  CONSOLE_PAGE,
  handle,
  handleOnce,
  type Handler,
  type StaffCaller,
  toPage,
} from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { attachFile } from '@krapao/media/server';
import { verifyPin } from '@krapao/member/server';
import type { DoneOrAsked, Localized, ParsedInput } from '@krapao/protocol';
import { defineApproval, onApproval, recordAudit, requestApproval } from '@krapao/staff/server';
import { formatBaht, formatHundredths } from '@krapao/thai';
import { desc, eq, sql } from 'drizzle-orm';
import { loyaltyStaffErrors } from '../../contract/errors';
import {
  createReward,
  listRewards,
  listRewardStock,
  redeemReward,
  requestStock,
  REWARD_PICTURE,
  withdrawReward,
} from '../../contract/rewards';
import type { Context } from '../context';
import { describeCoupon, requireGivable } from '../coupons/hand-out';
import { requireRow } from '../require-row';
import { t } from '../texts';
import { isOnOffer, redeem, viewOfReward } from './redeem';
import { rewards } from './schema';

type Restock = ParsedInput<typeof requestStock>;

const MOST_SHOWN = 200;
const stocking = defineApproval<Restock>({
  kind: 'loyalty.stock-reward',
  roles: ['marketing', 'finance'],
});

export async function addStock(tx: Tx, { id, stock }: Restock): Promise<void> {
  await tx
    .update(rewards)
    .set({ stock: sql`stock + ${stock}`, listed: true })
    .where(eq(rewards.id, id));
}

async function askForStock(
  tx: Tx,
  keys: Keys,
  caller: StaffCaller,
  data: Restock,
): Promise<DoneOrAsked> {
  const reward = requireRow(await tx.select().from(rewards).where(eq(rewards.id, data.id)));
  const coupon = reward.couponId ? await requireGivable(tx, reward.couponId) : undefined;
  const creditFor = (count: number): Localized =>
    t('rewards.credit', { credit: formatHundredths(count * (reward.creditHundredths ?? 0)) });
  const { name, perPerson, priceHundredths } = reward;
  const summary = t('approvals.stock', {
    stock: data.stock,
    name,
    gives: coupon ? describeCoupon(coupon) : creditFor(1),
    cost: coupon ? formatBaht(data.stock * coupon.valueSatang) : creditFor(data.stock),
    perPerson,
    price: formatHundredths(priceHundredths),
  });
  return requestApproval(tx, keys, caller, stocking, {
    subject: `reward:${data.id}`,
    link: '/rewards',
    data,
    summary,
  });
}

export const rewardCalls = (context: Context): Handler[] => [
  handle(listRewards, async ({ db }) => {
    const rows = await db
      .select()
      .from(rewards)
      .where(isOnOffer(db))
      .orderBy(rewards.priceHundredths, rewards.id)
      .limit(MOST_SHOWN);
    return rows.map(viewOfReward);
  }),
  handleOnce(redeemReward, {
    prepare: ({ db, caller, input }) => verifyPin(db, context.keys, caller.memberId, input.pinCode),
    commit: async (tx, { caller: { memberId }, input }) => ({
      code: await redeem(tx, context, { ...input, memberId }),
    }),
  }),

  handle(listRewardStock, async ({ db, input }) => {
    const rows = await db
      .select()
      .from(rewards)
      .where(beforeCursor(rewards.id, input.cursor))
      .orderBy(desc(rewards.id))
      .limit(CONSOLE_PAGE + 1);
    return toPage(rows.map(viewOfReward), CONSOLE_PAGE, ({ id }) => id);
  }),
  handle(createReward, ({ db, caller, input: { stock, ...terms } }) =>
    db.transaction(async (tx) => {
      if (terms.couponId) await requireGivable(tx, terms.couponId);
      else if (!context.giveCredit) throw loyaltyStaffErrors.refusal('credit_not_offered');
      if (terms.fileId) await attachFile(tx, REWARD_PICTURE, null, terms.fileId);
      const { id } = onlyRow(await tx.insert(rewards).values(terms).returning());
      return askForStock(tx, context.keys, caller, { id, stock });
    }),
  ),
  handle(requestStock, ({ db, caller, input }) =>
    db.transaction((tx) => askForStock(tx, context.keys, caller, input)),
  ),
  onApproval(context.keys, stocking, addStock),
  handle(withdrawReward, ({ db, caller, input: { id } }) =>
    db.transaction(async (tx) => {
      requireRow(
        await tx
          .update(rewards)
          .set({ listed: false, stock: sql`redeemed` })
          .where(eq(rewards.id, id))
          .returning(),
      );
      await recordAudit(tx, caller, { action: 'loyalty.withdraw-reward', subject: `reward:${id}` });
      return {};
    }),
  ),
];
