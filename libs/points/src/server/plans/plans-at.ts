import type { Queryable } from '@krapao/db';
import type { SaleCategory } from '@krapao/payments/server';
import { lte } from 'drizzle-orm';
import { PLANS, type Trigger } from '../../contract';
import { plans } from '../schema';

export type Plan = typeof plans.$inferSelect;

export async function plansAt(db: Queryable, at: Date): Promise<Plan[]> {
  const changes = await db
    .select()
    .from(plans)
    .where(lte(plans.effectiveFrom, at))
    .orderBy(plans.effectiveFrom, plans.id);
  return PLANS.flatMap((name) => changes.findLast(({ plan }) => plan === name) ?? []);
}

export function firesOn(trigger: Trigger | null, category: SaleCategory): boolean {
  const isPurchase = category === 'shop_goods' || category === 'store_payment';
  return trigger === category || (trigger === 'purchase' && isPurchase);
}
