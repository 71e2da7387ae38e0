import type { Queryable } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { filesOf } from '@krapao/media/server';
import { isActive, type ShownFile, type ShownJob } from '../../contract';
import type { Job } from '../schema';
import { type Step, stepsBetween } from './branch';
import { showFile } from './files';

function versionOf({ id, parentId }: Job, steps: readonly Step[]): ShownJob['version'] {
  const ids = steps
    .filter((step) => step.id === id || (step.parentId === parentId && !step.isAside))
    .map((step) => step.id);
  const at = ids.indexOf(id);
  return {
    place: at + 1,
    count: ids.length,
    previousId: ids[at - 1] ?? null,
    nextId: ids[at + 1] ?? null,
  };
}

const speechOf = ({ id }: Job, steps: readonly Step[]): string | null =>
  steps.findLast(
    ({ isAside, parentId, status }) =>
      isAside && parentId === id && (status === 'done' || isActive(status)),
  )?.id ?? null;

/** A run of one thread's jobs, oldest first, as their member sees them. */
export async function showJobs(db: Queryable, keys: Keys, run: Job[]): Promise<ShownJob[]> {
  const [first] = run;
  if (!first?.threadId) return [];
  const steps = await stepsBetween(db, first.threadId, first.number, first.number + run.length);
  const ids = run.flatMap(({ resultIds, files }) => [
    ...resultIds,
    ...(files ?? []).map(({ id }) => id),
  ]);
  const stored = await filesOf(db, [...new Set(ids)]);
  const shown = new Map(stored.map((file) => [file.id, showFile(keys, file, db.now())]));

  /** Without any that has been deleted. */
  const withLinks = <Named extends { id: string }>(files: Named[]): (ShownFile & Named)[] =>
    files.flatMap((named) => {
      const file = shown.get(named.id);
      return file ? [{ ...file, ...named }] : [];
    });

  return run.map((job) => ({
    ...job,
    files: withLinks(job.files ?? []),
    results: withLinks(job.resultIds.map((id, at) => ({ id, name: job.captions[at] ?? '' }))),
    version: versionOf(job, steps),
    speechId: speechOf(job, steps),
    priceHundredths: job.price,
    chargedHundredths: job.charged,
    createdAt: job.createdAt.toISOString(),
  }));
}
