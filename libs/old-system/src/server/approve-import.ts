import type { Tx } from '@krapao/db';
import type { Handler, StaffCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type { Localized } from '@krapao/protocol';
import { defineApproval, onApproval, requestApproval, takePermission } from '@krapao/staff/server';
import { joinTexts } from '@krapao/texts';
import { formatHundredths, maskMobile } from '@krapao/thai';
import type { ImportPlan } from './import-plan';
import { t } from './texts';

/** It carries nothing out: the file is too large to wait in a request, so its sender saves it again. */
const membersImport = defineApproval<object>({ kind: 'old.allow-import', roles: ['admin'] });

export const importApproval = (keys: Keys): Handler =>
  onApproval(keys, membersImport, () => Promise.resolve());

export interface ImportEffect extends Pick<ImportPlan, 'points' | 'richest' | 'corrected'> {
  members: number;
  /** The file's SHA-256. */
  hash: string;
  /** How its sender said to read it, or empty. */
  choices: string;
}

export function describeImport(effect: ImportEffect): Localized {
  const { members, points, richest, corrected, hash, choices } = effect;
  const count = members - corrected;
  const most = `${formatHundredths(richest?.points ?? 0)} (${maskMobile(richest?.mobile ?? '')})`;
  const total = formatHundredths(points);
  const parts = [
    count > 0 && t('effect', { count, members: count.toLocaleString('en'), total, most }),
    corrected > 0 &&
      t('corrections', { count: corrected, members: corrected.toLocaleString('en') }),
    choices !== '' && t('choices', { choices }),
    t('hash', { hash }),
  ];
  return joinTexts(
    parts.filter((part) => part !== false),
    ' ',
  );
}

/** Gives whether a second admin has approved this very file, and asks for that if not. */
export async function isApproved(
  tx: Tx,
  keys: Keys,
  caller: StaffCaller,
  effect: ImportEffect,
): Promise<boolean> {
  // With all that decides its effect, so that an approval cannot serve for another reading of the
  // file, or be kept until the same file would do more.
  const { hash, points, corrected, choices } = effect;
  const subject = `import:${hash}:${points}${corrected || choices ? `:${corrected}:${choices}` : ''}`;
  if (await takePermission(tx, caller, membersImport, subject)) return true;
  await requestApproval(tx, keys, caller, membersImport, {
    subject,
    data: {},
    summary: describeImport(effect),
  });
  return false;
}
