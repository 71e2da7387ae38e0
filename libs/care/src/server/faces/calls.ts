import { onlyRow, type Tx } from '@krapao/db';
import { countAgainstLimit, handle, type Handler } from '@krapao/http';
import { attachFile, drawTurns, type StoredFile } from '@krapao/media/server';
import { requireMember } from '@krapao/member/server';
import { readSetting } from '@krapao/settings';
import { addMs, MINUTE_MS } from '@krapao/thai';
import { and, eq, gt } from 'drizzle-orm';
import { beginFaceCheck, careErrors, FACE_FRAME, finishFaceCheck } from '../../contract';
import type { CarePorts } from '../ports';
import { faceScoreFloor } from '../settings';
import { faceChecks } from './schema';
import { faceStandingOf } from './standing';

const CHECKS = { name: 'face-checks', max: 10, windowSeconds: 3600 };
// Short, so that there is little time to prepare pictures of the turns that were drawn.
const TAKEN_WITHIN_MS = 5 * MINUTE_MS;
const USABLE_MS = 10 * MINUTE_MS;

/** It then waits for an officer, which is also where it stays if the comparison never answers. */
async function takePhotos(
  tx: Tx,
  memberId: string,
  checkId: string,
  frameIds: string[],
): Promise<StoredFile[]> {
  const isLive = and(
    eq(faceChecks.status, 'begun'),
    gt(faceChecks.begunAt, addMs(tx.now(), -TAKEN_WITHIN_MS)),
  );
  const [check] = await tx
    .update(faceChecks)
    .set({ status: 'review', frameIds })
    .where(and(eq(faceChecks.id, checkId), eq(faceChecks.memberId, memberId), isLive))
    .returning();
  if (!check) throw careErrors.refusal('face_check_not_found');
  const photos: StoredFile[] = [];
  for (const id of frameIds) photos.push(await attachFile(tx, FACE_FRAME, memberId, id));
  if (photos.some(({ uploadedAt }) => uploadedAt < check.begunAt))
    throw careErrors.refusal('face_check_not_found');
  return photos;
}

export function faceCalls({ verifiedFace }: CarePorts): Handler[] {
  return [
    handle(beginFaceCheck, async ({ db, caller: { memberId } }) => {
      await countAgainstLimit(db, `member:${memberId}`, CHECKS);
      const begun = { memberId, status: 'begun' as const, turns: drawTurns(), begunAt: db.now() };
      const { id, turns } = onlyRow(await db.insert(faceChecks).values(begun).returning());
      return { checkId: id, turns };
    }),

    handle(finishFaceCheck, async ({ db, caller: { memberId }, input: { checkId, frames } }) => {
      const photos = await db.transaction((tx) => takePhotos(tx, memberId, checkId, frames));
      const score = (await verifiedFace?.compare(db, memberId, photos)) ?? null;
      const isSure = score !== null && score >= (await readSetting(db, faceScoreFloor));
      const passed = { status: 'passed' as const, usableUntil: addMs(db.now(), USABLE_MS) };
      await db
        .update(faceChecks)
        .set({ score, ...(isSure && passed) })
        .where(and(eq(faceChecks.id, checkId), eq(faceChecks.status, 'review')));
      return { face: await faceStandingOf(db, await requireMember(db, memberId)) };
    }),
  ];
}
