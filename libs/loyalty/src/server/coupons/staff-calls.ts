import { onlyRow, type Queryable } from '@krapao/db';
import { beforeCursor, CONSOLE_PAGE, handle, type Handler, toPage } from '@krapao/http';
import type { ConsoleLink, Page } from '@krapao/protocol';
import { defineApproval, onApproval, recordAudit, requestApproval } from '@krapao/staff/server';
import { formatBaht } from '@krapao/thai';
import { and, desc, eq, getTableColumns, isNull, sql, type SQL } from 'drizzle-orm';
import {
  type CouponRow,
  createCoupon,
  listBatchCodes,
  listCoupons,
  requestBatch,
  requestPublicCode,
  stopCoupon,
} from '../../contract/coupons';
import { loyaltyStaffErrors } from '../../contract/errors';
import type { Context } from '../context';
import { requireRow } from '../require-row';
import { t } from '../texts';
import {
  type Batch,
  describeCoupon,
  makeBatch,
  type PublicCode,
  publishCode,
  requireGivable,
} from './hand-out';
import { codes, coupons } from './schema';
import { findTicket, IS_OPERATORS } from './tickets';

const roles = ['marketing', 'finance'] as const;
const publishing = defineApproval<PublicCode>({
  kind: 'loyalty.publish-code',
  roles,
  errors: ['public_code_taken', 'coupon_ends_first'],
});
const batching = defineApproval<Batch>({
  kind: 'loyalty.make-batch',
  roles,
  errors: ['coupon_ends_first'],
});

/** Enough for a table's export to take a whole batch in a few requests. */
const CODES_PAGE = 1000;

const tally = (what: string, table: string): SQL<number> =>
  sql
    .raw(`(select ${what} from loyalty.${table} and coupon_id = loyalty.coupons.id)`)
    .mapWith(Number);

async function readCoupons(db: Queryable, cursor?: string): Promise<Page<CouponRow>> {
  const rows = await db
    .select({
      ...getTableColumns(coupons),
      singleCodes: tally('count(*)', 'codes where true'),
      uses: tally('count(*)', 'uses where not freed'),
      savedSatang: tally('coalesce(sum(saving_satang), 0)', 'uses where not freed'),
    })
    .from(coupons)
    .where(and(IS_OPERATORS, beforeCursor(coupons.id, cursor)))
    .orderBy(desc(coupons.id))
    .limit(CONSOLE_PAGE + 1);
  return toPage(rows, CONSOLE_PAGE, ({ id }) => id);
}

const about = (id: number): { subject: string; link: ConsoleLink } => ({
  subject: `coupon:${id}`,
  link: '/coupons',
});

export const couponStaffCalls = ({ keys }: Context): Handler[] => [
  handle(listCoupons, ({ db, input }) => readCoupons(db, input.cursor)),

  handle(listBatchCodes, ({ db, caller, input: { id, cursor } }) =>
    db.transaction(async (tx) => {
      await recordAudit(tx, caller, { action: 'loyalty.read-codes', subject: `coupon:${id}` });
      const rows = await tx
        .select()
        .from(codes)
        .where(and(eq(codes.couponId, id), isNull(codes.lastDay), beforeCursor(codes.id, cursor)))
        .orderBy(desc(codes.id))
        .limit(CODES_PAGE + 1);
      const items = rows.map((row) => ({
        ...row,
        madeAt: row.madeAt.toISOString(),
        taken: row.memberId !== null,
      }));
      return toPage(items, CODES_PAGE, (item) => item.id);
    }),
  ),

  handle(createCoupon, ({ db, caller, input }) =>
    db.transaction(async (tx) => {
      const storeIds = input.storeIds.map((id) => id.toLowerCase());
      const { id, name } = onlyRow(
        await tx
          .insert(coupons)
          .values({ ...input, storeIds })
          .returning(),
      );
      await recordAudit(tx, caller, {
        action: 'loyalty.create-coupon',
        subject: `coupon:${id}`,
        details: { name: name.en },
      });
      return { id };
    }),
  ),

  handle(stopCoupon, ({ db, caller, input: { id } }) =>
    db.transaction(async (tx) => {
      requireRow(
        await tx.update(coupons).set({ stopped: true }).where(eq(coupons.id, id)).returning(),
      );
      await recordAudit(tx, caller, { action: 'loyalty.stop-coupon', subject: `coupon:${id}` });
      return {};
    }),
  ),

  handle(requestPublicCode, ({ db, caller, input: data }) =>
    db.transaction(async (tx) => {
      const coupon = await requireGivable(tx, data.id);
      if (coupon.publicCode || (await findTicket(tx, data.code)))
        throw loyaltyStaffErrors.refusal('public_code_taken');
      const summary = t('approvals.publish', {
        code: data.code,
        uses: data.maxUses,
        perPerson: coupon.perPerson,
        coupon: describeCoupon(coupon),
        cost: formatBaht(data.maxUses * coupon.valueSatang),
      });
      return requestApproval(tx, keys, caller, publishing, { ...about(data.id), data, summary });
    }),
  ),
  onApproval(keys, publishing, publishCode),

  handle(requestBatch, ({ db, caller, input: data }) =>
    db.transaction(async (tx) => {
      const coupon = await requireGivable(tx, data.id);
      const cost = formatBaht(data.count * coupon.valueSatang);
      const summary = t('approvals.batch', {
        codes: data.count,
        coupon: describeCoupon(coupon),
        cost,
      });
      return requestApproval(tx, keys, caller, batching, { ...about(data.id), data, summary });
    }),
  ),
  onApproval(keys, batching, makeBatch),
];
