import { isDeepStrictEqual } from 'node:util';
import type { Tx } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type { Picture } from '@krapao/media/contract';
import { pictureOf, requireFile } from '@krapao/media/server';
import { commonErrors, type ParsedInput } from '@krapao/protocol';
import { recordAudit, staffView } from '@krapao/staff/server';
import { desc, eq } from 'drizzle-orm';
import { EMPTY_FORM, fieldsOf, type Field, type Form } from '../../contract';
import type { CaseView, viewCase } from '../../contract/review';
import { registeredForm } from '../identity';
import { openForm, openGrounds, readCase, readSubmission, type Case } from '../records';
import { cases, decisions } from '../schema';
import { readQueue } from './queue';

async function changedFields(
  tx: Tx,
  keys: Keys,
  found: Case,
  version: number,
  form: Form,
): Promise<Field[]> {
  const earlier = version > 1 && (await readSubmission(tx, { ...found, version: version - 1 }));
  const before = earlier ? openForm(keys, earlier.form) : registeredForm(keys, found.member);
  return fieldsOf(found.kind).filter(
    (field) =>
      field !== 'liveness' &&
      !isDeepStrictEqual(before[field], form[field]) &&
      // Registration did not ask for most of them.
      (earlier || before[field] !== EMPTY_FORM[field]),
  );
}

async function historyOf(tx: Tx, keys: Keys, memberId: string): Promise<CaseView['history']> {
  const rows = await tx
    .select({
      at: decisions.at,
      status: decisions.status,
      grounds: decisions.grounds,
      by: staffView.name,
    })
    .from(decisions)
    .leftJoin(staffView, eq(staffView.id, decisions.staffId))
    .where(eq(decisions.memberId, memberId))
    .orderBy(desc(decisions.id));
  return rows.map(({ at, grounds, ...row }) => ({
    ...row,
    at: at.toISOString(),
    ...openGrounds(keys, grounds),
  }));
}

export async function showCase(
  tx: Tx,
  keys: Keys,
  officer: StaffCaller,
  { memberId, ...wanted }: ParsedInput<typeof viewCase>,
): Promise<CaseView> {
  const [listed] = await readQueue(tx, officer, eq(cases.memberId, memberId));
  if (!listed) throw commonErrors.refusal('not_found');
  const found = await readCase(tx, memberId);
  const version = Math.min(wanted.version ?? found.version, found.version);
  const submission = await readSubmission(tx, { memberId, version });
  const form = openForm(keys, submission.form);
  await recordAudit(tx, officer, {
    action: 'kyc.view',
    subject: `member:${memberId}`,
    details: { version },
  });

  const picture = async (id: string): Promise<Picture> =>
    pictureOf(keys, await requireFile(tx, id), tx.now());
  const frames: CaseView['frames'] = [];
  for (const { turn, fileId } of submission.frames)
    frames.push({ turn, picture: await picture(fileId) });
  return {
    ...listed,
    form,
    frames,
    version,
    latestVersion: found.version,
    revision: found.revision,
    risk: found.risk,
    faceScore: submission.faceScore,
    submittedAt: submission.submittedAt.toISOString(),
    changed: await changedFields(tx, keys, found, version, form),
    documentPhoto: await picture(form.documentPhoto),
    selfie: await picture(form.selfie),
    history: await historyOf(tx, keys, memberId),
  };
}
