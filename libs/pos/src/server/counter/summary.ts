import { onlyRow, type Queryable } from '@krapao/db';
import type { ShiftSummary } from '../../contract/team';
import { cashiersOf } from '../names';
import type { ShiftRow } from '../schema';
import { t } from '../texts';

type Figures = Omit<
  ShiftSummary,
  'cashier' | 'openedAt' | 'closedAt' | 'netSatang' | 'rewardsBurnt'
>;

const total = (column: string, source: string): string =>
  `coalesce(sum(${column}) filter (where source = '${source}'), 0)::bigint`;

const FIGURES = `
  select shift.id as "shiftId", sold.sales, sold.card as "cardSatang", sold.points as "pointsSatang",
         back.card as "cardRefundsSatang", back.points as "pointsRefundsSatang",
         sold.fee - back.fee as "cardFeeSatang", cash.*
    from unnest($1::bigint[]) as shift (id)
   cross join lateral (
         select count(*) as sales, ${total('amount_satang', 'card')} as card,
                ${total('amount_satang', 'points')} as points, ${total('fee_satang', 'card')} as fee
           from pos.sales where shift_id = shift.id) sold
   cross join lateral (
         select ${total('amount_satang', 'card')} as card,
                ${total('amount_satang', 'points')} as points, ${total('fee_satang', 'card')} as fee
           from pos.refunds where shift_id = shift.id) back
   cross join lateral (
         select count(*) as awards, coalesce(sum(amount_satang), 0)::bigint as "cashSatang",
                coalesce(sum(points_hundredths), 0)::bigint as "awardedHundredths"
           from pos.awards where shift_id = shift.id and status <> 'voided') cash`;

export async function summariseShifts(db: Queryable, rows: ShiftRow[]): Promise<ShiftSummary[]> {
  const ids = rows.map(({ id }) => id);
  const all = await db.query<Figures>(FIGURES, [ids]);
  const cashiers = await cashiersOf(db, ids);
  return rows.map(({ id, openedAt, closedAt, rewardsBurnt }) => {
    const figures = onlyRow(all.filter(({ shiftId }) => shiftId === id));
    return {
      ...figures,
      rewardsBurnt,
      netSatang: figures.cardSatang - figures.cardRefundsSatang - figures.cardFeeSatang,
      cashier: cashiers.get(id) ?? t('formerMember'),
      openedAt: openedAt.toISOString(),
      closedAt: closedAt?.toISOString() ?? null,
    };
  });
}
