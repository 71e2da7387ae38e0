import { isDeepStrictEqual } from 'node:util';
import type { Queryable, Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import {
  holdersOf,
  identityHashOf,
  notifyMember,
  refuseDuringCoolingOff,
} from '@krapao/member/server';
import { localize } from '@krapao/texts';
import { bangkokDay } from '@krapao/thai';
import { cleanForm, fieldsOf, kycErrors, LIFELONG, problemOf, type Form } from '../../contract';
import { isSentBack } from '../../contract/standing';
import { dateInWords } from '../../contract/wording';
import { deadlineOf } from '../calendar/working-days';
import { identityOf, mustYield } from '../identity';
import { endLinks } from '../liveness/end-links';
import { notice } from '../notices';
import { attachPhotos } from '../pictures';
import {
  changeCase,
  lockCase,
  openForm,
  readGrounds,
  readSubmission,
  seal,
  type Case,
} from '../records';
import { submissions } from '../schema';
import { isOpen } from './draft';

/** New head turns are not in the form, and an officer who asked for a talk named no field. */
async function requireCorrected(db: Queryable, keys: Keys, found: Case, form: Form): Promise<void> {
  if (!isSentBack(found.status)) return;
  const { corrections } = await readGrounds(db, keys, found);
  const [first] = corrections;
  if (!first || corrections.some(({ field }) => field === 'liveness')) return;
  if (isDeepStrictEqual(form, openForm(keys, (await readSubmission(db, found)).form)))
    throw kycErrors.refusal('correction_unchanged', { field: first.field });
}

/** Gives the clean form, or refuses with the first thing that is wrong. */
export async function vetForm(db: Queryable, keys: Keys, found: Case, typed: Form): Promise<Form> {
  const { kind, memberId } = found;
  for (const field of fieldsOf(kind)) {
    const problem = problemOf(field, kind, typed, bangkokDay(db.now()));
    if (problem === 'expired') throw kycErrors.refusal('document_expired', { field });
    if (problem && field === 'laserCode') throw kycErrors.refusal('laser_code_invalid', { field });
    if (problem) throw kycErrors.refusal('field_invalid', { field, problem });
  }
  if (!found.frames) throw kycErrors.refusal('liveness_required', { field: 'liveness' });

  const form = cleanForm(kind, typed);
  await requireCorrected(db, keys, found, form);
  const identity = identityOf(kind, form);
  // Or whoever reset the PIN could put their own identity on the account.
  const isAnother = found.member.identityHash !== identityHashOf(keys, identity);
  if (isAnother && found.member.identityHash) refuseDuringCoolingOff(found.member, db.now());

  const holders = await holdersOf(db, keys, identity);
  if (holders.some((holder) => holder.id !== memberId && !mustYield(holder))) {
    throw kind === 'citizen'
      ? kycErrors.refusal('citizen_id_taken', { field: 'citizenId' })
      : kycErrors.refusal('passport_taken', { field: 'passportNo' });
  }
  return form;
}

/** `vetted` is the case as it was when `form` was checked and its faces compared. */
export async function recordSubmission(
  tx: Tx,
  keys: Keys,
  vetted: Case,
  { form, faceScore }: { form: Form; faceScore: number | null },
): Promise<void> {
  const found = await lockCase(tx, vetted.memberId);
  const { memberId, frames, revision } = found;
  if (!isOpen(found) || revision !== vetted.revision || !frames)
    throw kycErrors.refusal('not_open');
  // Another window may have replaced a photo meanwhile.
  await attachPhotos(tx, memberId, form);

  const version = found.version + 1;
  const dueOn = await deadlineOf(tx, tx.now());
  await changeCase(tx, found, {
    status: 'pending',
    revision: revision + 1,
    version,
    dueOn,
    draft: null,
    draftSavedAt: null,
    frames: null,
  });
  await tx.insert(submissions).values({
    memberId,
    version,
    frames,
    faceScore,
    submittedAt: tx.now(),
    form: seal(keys, form),
    identityHash: identityHashOf(keys, identityOf(found.kind, form)),
    expiresOn: form.expiryDate === LIFELONG ? null : form.expiryDate,
  });
  await endLinks(tx, memberId);
  const day = localize((language) => dateInWords(dueOn, language));
  await notifyMember(tx, found.member, notice('received', { dueOn: day }));
}
