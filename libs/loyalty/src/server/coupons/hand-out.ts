import type { Queryable, Tx } from '@krapao/db';
import type { Localized, ParsedInput } from '@krapao/protocol';
import { bangkokDay, formatBaht } from '@krapao/thai';
import { and, eq } from 'drizzle-orm';
import type { requestBatch, requestPublicCode } from '../../contract/coupons';
import { loyaltyStaffErrors } from '../../contract/errors';
import { requireRow } from '../require-row';
import { t } from '../texts';
import { lookUpForm, newCode } from './code-text';
import { coupons, type Coupon } from './schema';
import { findTicket, IS_OPERATORS, lockTicket } from './tickets';

export type PublicCode = ParsedInput<typeof requestPublicCode>;
export type Batch = ParsedInput<typeof requestBatch>;

/** A coupon that can still be handed out on a day. */
export async function requireGivable(
  db: Queryable,
  id: number,
  day = bangkokDay(db.now()),
): Promise<Coupon> {
  const coupon = requireRow(
    await db
      .select()
      .from(coupons)
      .where(and(eq(coupons.id, id), IS_OPERATORS)),
  );
  if (coupon.stopped || day > (coupon.lastDay ?? day))
    throw loyaltyStaffErrors.refusal('coupon_ends_first');
  return coupon;
}

/** All that an approver needs to know of it. */
export function describeCoupon({
  name,
  kind,
  valueSatang,
  percent,
  minSatang,
  place,
  storeIds,
}: Coupon): Localized {
  return t('coupons.terms', {
    name,
    gives: t(`coupons.kinds.${kind}`, { value: formatBaht(valueSatang), percent: percent ?? 0 }),
    min: formatBaht(minSatang),
    place:
      storeIds.length > 0
        ? t('coupons.someStores', { place: t(`coupons.places.${place}`), stores: storeIds.length })
        : t(`coupons.places.${place}`),
  });
}

export async function publishCode(
  tx: Tx,
  { id, code, maxUses, listed }: PublicCode,
): Promise<void> {
  const { coupon } = await lockTicket(tx, { coupon: await requireGivable(tx, id) });
  if (coupon.publicCode || (await findTicket(tx, code)))
    throw loyaltyStaffErrors.refusal('public_code_taken');
  await tx
    .update(coupons)
    .set({ publicCode: code, publicLookUp: lookUpForm(code), maxUses, listed })
    .where(eq(coupons.id, id));
}

export async function makeBatch(tx: Tx, { id, count }: Batch): Promise<void> {
  await requireGivable(tx, id);
  await tx.query(
    'insert into loyalty.codes (code, coupon_id, made_at) select unnest($1::text[]), $2, $3',
    [Array.from({ length: count }, newCode), id, tx.now()],
  );
}
