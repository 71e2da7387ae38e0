import { CONSOLE_PAGE, handle, type Handler } from '@krapao/http';
import { filesOf, pictureOf } from '@krapao/media/server';
import { fullName, memberProfile, membersView, notifyMember } from '@krapao/member/server';
import { recordAudit } from '@krapao/staff/server';
import { addMs, HOUR_MS } from '@krapao/thai';
import { and, eq, type SQL } from 'drizzle-orm';
import { careConsoleErrors } from '../../contract/errors';
import { decideFaceCheck, getFacePhotos, listFaceChecks } from '../../contract/risk';
import { notice } from '../notices';
import type { Context } from '../ports';
import { faceChecks } from './schema';

/** Long enough for the member to read that the officer has decided. */
const USABLE_HOURS = 2;

const isWaiting = (checkId: string): SQL | undefined =>
  and(eq(faceChecks.id, checkId), eq(faceChecks.status, 'review'));

export function faceReviewCalls({ keys, verifiedFace }: Context): Handler[] {
  return [
    handle(listFaceChecks, async ({ db }) => {
      const waiting = await db
        .select({ check: faceChecks, member: memberProfile })
        .from(faceChecks)
        .innerJoin(membersView, eq(membersView.id, faceChecks.memberId))
        .where(eq(faceChecks.status, 'review'))
        .orderBy(faceChecks.position)
        .limit(CONSOLE_PAGE);
      return waiting.map(({ check: { id, score, begunAt }, member }) => ({
        checkId: id,
        memberId: member.id,
        name: fullName(member),
        at: begunAt.toISOString(),
        score,
      }));
    }),

    handle(getFacePhotos, ({ db, caller, input }) =>
      db.transaction(async (tx) => {
        const [check] = await tx.select().from(faceChecks).where(isWaiting(input.checkId));
        if (!check) throw careConsoleErrors.refusal('case_changed');
        await recordAudit(tx, caller, {
          action: 'care.face.view',
          subject: `member:${check.memberId}`,
        });
        const selfie = await verifiedFace?.selfieOf(tx, check.memberId);
        const files = await filesOf(tx, check.frameIds);
        return {
          selfie: selfie ? pictureOf(keys, selfie, tx.now()) : null,
          frames: files.map((file, index) => ({
            turn: check.turns[index] ?? 'left',
            picture: pictureOf(keys, file, tx.now()),
          })),
        };
      }),
    ),

    handle(decideFaceCheck, ({ db, caller, input: { checkId, isSamePerson } }) =>
      db.transaction(async (tx) => {
        const [check] = await tx
          .update(faceChecks)
          .set({
            status: isSamePerson ? 'passed' : 'failed',
            usableUntil: addMs(tx.now(), USABLE_HOURS * HOUR_MS),
          })
          .where(isWaiting(checkId))
          .returning();
        if (!check) throw careConsoleErrors.refusal('case_changed');
        await notifyMember(
          tx,
          check.memberId,
          notice(isSamePerson ? 'facePassed' : 'faceFailed', { hours: USABLE_HOURS }),
        );
        await recordAudit(tx, caller, {
          action: isSamePerson ? 'care.pass-face' : 'care.fail-face',
          subject: `member:${check.memberId}`,
        });
        return {};
      }),
    ),
  ];
}
