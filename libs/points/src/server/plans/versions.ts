import type { Tx } from '@krapao/db';
import { defineVersions } from '@krapao/staff/server';
import { plans } from '../schema';

/** Every change of a plan is a row, whether it is in force or still to come. */
export const planVersions = defineVersions((changeCount: number) => changeCount);

export async function countChanges(tx: Tx): Promise<(plan: string) => number> {
  const changes = await tx.select({ plan: plans.plan }).from(plans);
  return (plan) => changes.filter((change) => change.plan === plan).length;
}
