import type { Db } from '@krapao/db';
import type { ServerModule } from '@krapao/http';

/** What each module holds on a member, by its name, as seen in one snapshot. */
export function gatherData(
  db: Db,
  modules: readonly ServerModule[],
  memberId: string,
): Promise<object> {
  return db.transaction(async (tx) => {
    await tx.query('set transaction isolation level repeatable read, read only');
    const data: Record<string, object> = {};
    for (const { name, personalData } of modules) {
      if (personalData?.export) data[name] = await personalData.export(tx, memberId);
    }
    return { memberId, exportedAt: tx.now(), data };
  });
}
