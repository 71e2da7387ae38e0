import type { Queryable, Tx } from '@krapao/db';
import type { Platform } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { bangkokDay, BUDDHIST_ERA_OFFSET } from '@krapao/thai';
import {
  DEPENDENTS,
  fieldsOf,
  isSentBack,
  kycErrors,
  problemOf,
  SAME_AS,
  SECTIONS,
  type Field,
  type Form,
  type Kind,
} from '../../contract';
import { registeredForm } from '../identity';
import { attachPhotos, discardUnused } from '../pictures';
import {
  changeCase,
  lockCase,
  openForm,
  readGrounds,
  readSubmission,
  seal,
  type Case,
} from '../records';
import { conclude } from '../review/conclude';

interface OpenDraft {
  form: Form;
  editable: Field[];
}

/** What a member who verifies again must give anew. Their document may have been replaced. */
const ASKED_AFRESH = {
  consent: false,
  documentPhoto: '',
  selfie: '',
  laserCode: '',
  passportNo: '',
  issueDate: '',
  expiryDate: '',
} satisfies Partial<Form>;

export function isOpen({ status, member }: Case): boolean {
  const awaitsMember = status === 'none' || status === 'riskChange' || isSentBack(status);
  return awaitsMember && member.status === 'active';
}

/** Dates as the document prints them: day first, and on an ID card in the Buddhist era. */
function asTyped(kind: Kind, form: Form): Form {
  const offset = kind === 'citizen' ? BUDDHIST_ERA_OFFSET : 0;
  const typed = (date: string): string =>
    date
      .replace(/^\d+/, (year) => String(Number(year) + offset))
      .split('-')
      .reverse()
      .join('/');
  const { birthDate, issueDate, expiryDate } = form;
  return {
    ...form,
    birthDate: typed(birthDate),
    issueDate: typed(issueDate),
    expiryDate: typed(expiryDate),
  };
}

async function freshDraft(db: Queryable, keys: Keys, found: Case): Promise<OpenDraft> {
  const { kind, member } = found;
  const all = fieldsOf(kind);
  if (found.version === 0)
    return { form: asTyped(kind, registeredForm(keys, member)), editable: all };

  const last = asTyped(kind, openForm(keys, (await readSubmission(db, found)).form));
  if (found.status === 'riskChange') return { form: { ...last, ...ASKED_AFRESH }, editable: all };

  const { corrections } = await readGrounds(db, keys, found);
  const asked = corrections.flatMap(({ field }) => [field, ...(DEPENDENTS[field] ?? [])]);
  // A document that has expired meanwhile must be replaced, or the correction could never be sent.
  if (problemOf('expiryDate', kind, last, bangkokDay(db.now())))
    asked.push(...SECTIONS[kind].document, ...SECTIONS[kind].details);
  for (const photo of ['documentPhoto', 'selfie'] as const)
    if (asked.includes(photo)) last[photo] = '';
  return { form: last, editable: all.filter((field) => asked.includes(field)) };
}

export async function openDraft(db: Queryable, keys: Keys, found: Case): Promise<OpenDraft> {
  if (!isOpen(found)) throw kycErrors.refusal('not_open');
  const fresh = await freshDraft(db, keys, found);
  return found.draft ? { ...fresh, form: openForm(keys, found.draft) } : fresh;
}

/** Gives the form as it now stands, which has taken only the editable fields of `typed`. */
export async function keepDraft(tx: Tx, keys: Keys, memberId: string, typed: Form): Promise<Form> {
  const found = await lockCase(tx, memberId);
  const { form: before, editable } = await openDraft(tx, keys, found);
  if (!typed.consent) throw kycErrors.refusal('consent_required');

  const names = editable.flatMap((field) =>
    field === 'liveness' ? [] : [field, SAME_AS[field] ?? field],
  );
  const form = {
    ...before,
    ...Object.fromEntries(names.map((name) => [name, typed[name]])),
    consent: true,
  };
  await changeCase(tx, found, { draft: seal(keys, form), draftSavedAt: tx.now() });
  if (form.documentPhoto !== before.documentPhoto || form.selfie !== before.selfie) {
    await attachPhotos(tx, memberId, form);
    await discardUnused(tx, keys, memberId);
  }
  return form;
}

/** A verified member may do so only to end a cooling-off, by showing fresh head turns. */
export async function beginAgain(tx: Tx, platform: Platform, memberId: string): Promise<void> {
  const { keys } = platform;
  const before = await lockCase(tx, memberId);
  if (before.status === 'success' && before.member.coolingOffNeeds)
    await conclude(tx, platform, before, null, { status: 'riskChange' });

  const found = await lockCase(tx, memberId);
  if (found.status !== 'riskChange') throw kycErrors.refusal('not_open');
  const { form } = await openDraft(tx, keys, found);
  await changeCase(tx, found, { draft: seal(keys, form), draftSavedAt: tx.now() });
}
