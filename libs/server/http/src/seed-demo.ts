import type { Db, Tx } from '@krapao/db';
import { readJobsQueuedIn } from '@krapao/jobs';
import { addMs, bangkokDay, DAY_MS } from '@krapao/thai';
import type { ServerModule } from './module';
import { demoSteps } from './schema';

/** What a step's events cause, such as a bonus, belongs to the step's day and not to today. */
async function runListeners(tx: Tx, modules: readonly ServerModule[]): Promise<void> {
  const listeners = modules.flatMap(({ workers = [] }) => workers).filter(({ event }) => event);
  const db = Object.assign(tx, { transaction: (work: (same: Tx) => unknown) => work(tx) });
  for (;;) {
    const jobs = await readJobsQueuedIn(
      tx,
      listeners.map(({ queue }) => queue),
    );
    if (jobs.length === 0) return;
    for (const { id, name, data } of jobs) {
      await listeners
        .find(({ queue }) => queue === name)
        ?.run(data, { db: db as never, jobId: id });
    }
  }
}

/** In one transaction. History goes only into a fresh database: a used one keeps its balances. */
export async function seedDemo(db: Db, modules: readonly ServerModule[]): Promise<void> {
  await db.transaction(async (tx) => {
    const isFresh = (await tx.$count(demoSteps)) === 0;
    const steps = modules
      .flatMap(({ name, demo = [] }) =>
        demo
          .filter(({ isSetUp }) => isFresh || isSetUp)
          .map(({ id, daysAgo, time, run }) => {
            const day = bangkokDay(addMs(tx.now(), -daysAgo * DAY_MS));
            return { id: `${name}/${id}`, at: new Date(`${day}T${time}+07:00`), run };
          }),
      )
      .sort((a, b) => a.at.getTime() - b.at.getTime());

    for (const { id, at, run } of steps) {
      const fresh = await tx.insert(demoSteps).values({ id }).onConflictDoNothing().returning();
      if (fresh.length === 0) continue;
      await run(tx.at(at));
      await runListeners(tx.at(at), modules);
    }
  });
}
