import { buffer } from 'node:stream/consumers';
import type { Db } from '@krapao/db';
import { countAgainstLimit, handle, type Handler, type Platform } from '@krapao/http';
import { pictureOf, requireFile, type Library } from '@krapao/media/server';
import { alertStaff } from '@krapao/staff/server';
import {
  getDraft,
  getStanding,
  kycErrors,
  reverify,
  saveDraft,
  submitApplication,
  type Form,
} from '../../contract';
import { faceComparer } from '../faces/rekognition';
import { comparisonFailed } from '../alerts';
import { photoIdsOf } from '../pictures';
import { readCase, readGrounds } from '../records';
import { beginAgain, keepDraft, openDraft } from './draft';
import { recordSubmission, vetForm } from './submit';

// Each costs a face comparison, and tells whether an identity number is a member's.
const SUBMISSIONS = { name: 'kyc-submissions', max: 10, windowSeconds: 3600 };

export function applicationCalls(platform: Platform, library: Library): Handler[] {
  const { keys, env } = platform;
  const compareFaces = faceComparer(env);

  async function scoreFaces(db: Db, { documentPhoto, selfie }: Form): Promise<number | null> {
    if (!compareFaces) return null;
    const read = async (id: string): Promise<Buffer> =>
      buffer(await library.read(await requireFile(db, id), 'full'));
    const outcome = await compareFaces(await read(documentPhoto), await read(selfie));
    if (outcome === 'unusable') throw kycErrors.refusal('face_unusable', { field: 'selfie' });
    if (typeof outcome === 'number') return outcome;
    await db.transaction((tx) => alertStaff(tx, comparisonFailed(outcome.failure)));
    return null;
  }

  return [
    handle(getStanding, async ({ db, caller }) => {
      const found = await readCase(db, caller.memberId);
      const { status, kind, dueOn, draft } = found;
      return {
        status,
        kind,
        dueOn,
        hasDraft: draft !== null,
        awaitsProof: found.member.coolingOffNeeds !== null,
        ...(await readGrounds(db, keys, found)),
      };
    }),

    handle(getDraft, async ({ db, caller }) => {
      const found = await readCase(db, caller.memberId);
      const draft = await openDraft(db, keys, found);
      const files = await Promise.all(photoIdsOf(draft.form).map((id) => requireFile(db, id)));
      const pictures = files.map((file) => pictureOf(keys, file, db.now()));
      return { ...draft, pictures, hasLiveness: found.frames !== null };
    }),

    handle(saveDraft, async ({ db, caller, input }) => {
      await db.transaction((tx) => keepDraft(tx, keys, caller.memberId, input.form));
      return {};
    }),

    handle(submitApplication, async ({ db, caller: { memberId }, input }) => {
      const found = await readCase(db, memberId);
      // Kept first, so that a refusal loses nothing.
      const typed = await db.transaction((tx) => keepDraft(tx, keys, memberId, input.form));
      await countAgainstLimit(db, `member:${memberId}`, SUBMISSIONS);
      const form = await vetForm(db, keys, found, typed);
      const faceScore = await scoreFaces(db, form);
      await db.transaction((tx) => recordSubmission(tx, keys, found, { form, faceScore }));
      return {};
    }),

    handle(reverify, async ({ db, caller }) => {
      await db.transaction((tx) => beginAgain(tx, platform, caller.memberId));
      return {};
    }),
  ];
}
