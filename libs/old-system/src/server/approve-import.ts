import type { Tx } from '@krapao/db';
import type { Handler, StaffCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type { Localized } from '@krapao/protocol';
import { defineApproval, onApproval, requestApproval, takePermission } from '@krapao/staff/server';
import { formatHundredths, maskMobile } from '@krapao/thai';
import type { ImportPlan } from './import-plan';
import { t } from './texts';

/** It carries nothing out: the file is too large to wait in a request, so its sender saves it again. */
const membersImport = defineApproval<object>({ kind: 'old.allow-import', roles: ['admin'] });

export const importApproval = (keys: Keys): Handler =>
  onApproval(keys, membersImport, () => Promise.resolve());

export interface ImportEffect extends Pick<ImportPlan, 'points' | 'richest'> {
  members: number;
  /** The file's SHA-256. */
  hash: string;
}

export function describeImport({ members, points, richest, hash }: ImportEffect): Localized {
  const most = `${formatHundredths(richest?.points ?? 0)} (${maskMobile(richest?.mobile ?? '')})`;
  return t('effect', {
    count: members,
    members: members.toLocaleString('en'),
    total: formatHundredths(points),
    most,
    hash,
  });
}

/** Gives whether a second admin has approved this very file, and asks for that if not. */
export async function isApproved(
  tx: Tx,
  keys: Keys,
  caller: StaffCaller,
  effect: ImportEffect,
): Promise<boolean> {
  // With the total, so that an approval cannot be kept until the same file would give more.
  const subject = `import:${effect.hash}:${effect.points}`;
  if (await takePermission(tx, caller, membersImport, subject)) return true;
  await requestApproval(tx, keys, caller, membersImport, {
    subject,
    data: {},
    summary: describeImport(effect),
  });
  return false;
}
