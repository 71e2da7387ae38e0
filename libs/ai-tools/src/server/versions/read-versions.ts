import type { Queryable } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { filesOf, filesView, pictureOf } from '@krapao/media/server';
import { and, eq, sql } from 'drizzle-orm';
import { AI_SOURCE, MAX_VERSIONS, type PictureVersion } from '../../contract';
import { jobs, origins, threads } from '../schema';
import { originOf, requireOwnPicture } from './own-picture';

interface Making {
  tool: string;
  prompt: string;
  sourceId: string | null;
  originId: string | null;
}

const givenToThread = sql`${filesView.id} = any(array(
  select file ->> 'id' from jsonb_array_elements(${threads.files}) file
))`;

/** The job that made a picture, if one did, and what it was given. */
async function makingOf(db: Queryable, pictureId: string): Promise<Making | undefined> {
  const [making] = await db
    .select({
      tool: jobs.tool,
      prompt: jobs.prompt,
      sourceId: filesView.id,
      originId: origins.pictureId,
    })
    .from(jobs)
    .innerJoin(threads, eq(threads.id, jobs.threadId))
    .leftJoin(filesView, and(givenToThread, eq(filesView.purpose, AI_SOURCE.name)))
    .leftJoin(origins, eq(origins.sourceId, filesView.id))
    .where(sql`${jobs.resultIds} @> jsonb_build_array(${pictureId}::text)`);
  return making;
}

interface Step extends Omit<PictureVersion, 'picture'> {
  /** The first of these that still exists is shown. */
  ids: string[];
}

/** Latest first. Where the first photo has been deleted, the copy that a job was given stands in. */
async function stepsBack(db: Queryable, pictureId: string): Promise<Step[]> {
  const steps: Step[] = [];
  let givenId = pictureId;
  let id = await originOf(db, pictureId);
  while (steps.length < MAX_VERSIONS) {
    const making = await makingOf(db, id);
    if (!making) return [...steps, { ids: [id, givenId], tool: null, prompt: '' }];
    steps.push({ ids: [id], tool: making.tool, prompt: making.prompt });
    if (!making.sourceId) break;
    givenId = making.sourceId;
    id = making.originId ?? givenId;
  }
  return steps;
}

export async function readVersions(
  db: Queryable,
  keys: Keys,
  memberId: string,
  pictureId: string,
): Promise<PictureVersion[]> {
  await requireOwnPicture(db, memberId, pictureId);
  const steps = await stepsBack(db, pictureId);
  const stored = await filesOf(
    db,
    steps.flatMap(({ ids }) => ids),
  );
  return steps.reverse().flatMap(({ ids, ...step }) => {
    const [file] = ids.flatMap((id) => stored.filter((one) => one.id === id));
    return file ? { ...step, picture: pictureOf(keys, file, db.now()) } : [];
  });
}
