import type { Db } from '@krapao/db';
import type { ServerModule } from './module';

/** Every broken invariant, as seen in one snapshot, so that it can run beside live traffic. */
export function auditModules(db: Db, modules: readonly ServerModule[]): Promise<string[]> {
  return db.transaction(async (tx) => {
    await tx.query('set transaction isolation level repeatable read, read only');
    const breaches: string[] = [];
    for (const { name, audit } of modules) {
      breaches.push(...((await audit?.(tx)) ?? []).map((breach) => `${name}: ${breach}`));
    }
    return breaches;
  });
}
