import { buffer } from 'node:stream/consumers';
import type { Queryable } from '@krapao/db';
import type { Platform } from '@krapao/http';
import { createLibrary, requireFile, type StoredFile } from '@krapao/media/server';
import { and, desc, eq } from 'drizzle-orm';
import { openForm, readSubmission } from '../records';
import { cases, decisions } from '../schema';
import { faceComparer } from './rekognition';

interface VerifiedFace {
  /** The selfie of the latest application that an officer approved. */
  selfieOf(db: Queryable, memberId: string): Promise<StoredFile | undefined>;
  /** The lowest similarity of these photos to it. Null where that could not be told. */
  compare(db: Queryable, memberId: string, photos: StoredFile[]): Promise<number | null>;
}

/** The port of `care`. */
export function verifiedFace(platform: Platform): VerifiedFace {
  const library = createLibrary(platform);
  const compareFaces = faceComparer(platform.env);
  const read = async (file: StoredFile): Promise<Buffer> =>
    buffer(await library.read(file, 'full'));

  async function selfieOf(db: Queryable, memberId: string): Promise<StoredFile | undefined> {
    const [approval] = await db
      .select({ version: decisions.version })
      .from(decisions)
      .where(and(eq(decisions.memberId, memberId), eq(decisions.status, 'success')))
      .orderBy(desc(decisions.id))
      .limit(1);
    if (!approval) return undefined;
    const { form } = await readSubmission(db, { memberId, ...approval });
    return requireFile(db, openForm(platform.keys, form).selfie);
  }

  return {
    selfieOf,
    async compare(db, memberId, photos) {
      const selfie = await selfieOf(db, memberId);
      if (!selfie || !compareFaces) return null;
      const verified = await read(selfie);
      // Each photo is the source, whose largest face counts: a print held beside another face fails.
      const scores = await Promise.all(
        photos.map(async (photo) => compareFaces(verified, await read(photo))),
      );
      return scores.every((score) => typeof score === 'number') ? Math.min(...scores) : null;
    },
  };
}

/** The port of `care`. */
export async function isHighRisk(db: Queryable, memberId: string): Promise<boolean> {
  return (await db.$count(cases, and(eq(cases.memberId, memberId), eq(cases.risk, 'high')))) > 0;
}
