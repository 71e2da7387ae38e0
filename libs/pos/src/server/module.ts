import type { Platform, ServerModule } from '@krapao/http';
import type { Queryable } from '@krapao/db';
import type { Payments } from '@krapao/payments/server';

/** The port to what a member has earned as their owners' recommender, by store id. */
export type BonusByStore = (db: Queryable, memberId: string) => Promise<Map<string, number>>;

export function posModule(
  _platform: Platform,
  _payments: Payments,
  _bonusByStore?: BonusByStore,
): ServerModule {
  return { name: 'pos' };
}
