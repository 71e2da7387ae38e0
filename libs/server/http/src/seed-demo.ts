import type { Db } from '@krapao/db';
import { addMs, bangkokDay, DAY_MS } from '@krapao/thai';
import type { ServerModule } from './module';
import { demoSteps } from './schema';

/** Runs the demo steps that this database has not had, in one transaction. */
export async function seedDemo(db: Db, modules: readonly ServerModule[]): Promise<void> {
  await db.transaction(async (tx) => {
    const steps = modules
      .flatMap(({ name, demo = [] }) =>
        demo.map(({ id, daysAgo, time, run }) => {
          const day = bangkokDay(addMs(tx.now(), -daysAgo * DAY_MS));
          return { id: `${name}/${id}`, at: new Date(`${day}T${time}+07:00`), run };
        }),
      )
      .sort((a, b) => a.at.getTime() - b.at.getTime());

    for (const { id, at, run } of steps) {
      const fresh = await tx.insert(demoSteps).values({ id }).onConflictDoNothing().returning();
      if (fresh.length > 0) await run(tx.at(at));
    }
  });
}
