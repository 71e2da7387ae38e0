import type { Queryable, Tx } from '@krapao/db';
import { handle, heldSince, numberedSeries, setRestoreHold, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { journalsView } from '@krapao/ledger';
import { alertStaff, defineApproval, onApproval, requestApproval } from '@krapao/staff/server';
import { dateTimeText, joinTexts } from '@krapao/texts';
import { lte, max } from 'drizzle-orm';
import { financeErrors, getRestoreHold, requestRelease } from '../contract';
import { t } from './texts';

interface LastNumber {
  series: string;
  last: number;
}

interface Gap {
  recordsEndAt: Date | null;
  restoredAt: Date;
}

/** `restoredAt` keeps a request that came back in a backup from ending a later hold. */
const release = defineApproval<{ restoredAt: string; lastNumbers: LastNumber[] }>({
  kind: 'finance.release-restore',
  roles: ['finance'],
  errors: ['not_held', 'last_number_too_low'],
});

export async function holdAfterRestore(tx: Tx): Promise<void> {
  if (!(await heldSince(tx))) await setRestoreHold(tx, true, 'restore');
  const text = t('alerts.restored');
  await alertStaff(tx, { kind: 'finance.restored', subject: 'restore', text, roles: ['finance'] });
}

async function readGap(db: Queryable): Promise<Gap | undefined> {
  const restoredAt = await heldSince(db);
  if (!restoredAt) return undefined;
  const [latest] = await db
    .select({ at: max(journalsView.at) })
    .from(journalsView)
    .where(lte(journalsView.at, restoredAt));
  return { recordsEndAt: latest?.at ?? null, restoredAt };
}

/** Every series that the gap may have used, each with the way to move it on. */
async function seriesIn(
  tx: Tx,
  { recordsEndAt, restoredAt }: Gap,
): Promise<(LastNumber & { resume(last: number): Promise<void> })[]> {
  const all = [];
  for (const owner of numberedSeries.read(tx)) {
    for (const known of await owner.list(tx, recordsEndAt ?? restoredAt))
      all.push({ ...known, resume: (last: number) => owner.resume(tx, known.series, last) });
  }
  return all;
}

function requireLast(given: readonly LastNumber[], { series, last: stored }: LastNumber): number {
  const last = given.find((one) => one.series === series)?.last ?? -1;
  if (last < stored) throw financeErrors.refusal('last_number_too_low', { series, stored });
  return last;
}

export function restoreCalls(keys: Keys): Handler[] {
  return [
    handle(getRestoreHold, ({ db }) =>
      db.transaction(async (tx) => {
        const gap = await readGap(tx);
        if (!gap) return { hold: null };
        const hold = {
          recordsEndAt: gap.recordsEndAt?.toISOString() ?? null,
          restoredAt: gap.restoredAt.toISOString(),
          lastNumbers: (await seriesIn(tx, gap)).map(({ series, last }) => ({ series, last })),
        };
        return { hold };
      }),
    ),

    handle(requestRelease, ({ db, caller, input: { lastNumbers, reason } }) =>
      db.transaction(async (tx) => {
        const gap = await readGap(tx);
        if (!gap) throw financeErrors.refusal('not_held');
        const numbers = (await seriesIn(tx, gap)).map((known) => {
          const last = requireLast(lastNumbers, known);
          return t('approvals.resume', {
            series: known.series,
            next: last + 1,
            lost: last - known.last,
          });
        });
        const restoredAt = gap.restoredAt.toISOString();
        const deed = t('approvals.release', { restoredAt: dateTimeText(gap.restoredAt) });
        await requestApproval(tx, keys, caller, release, {
          subject: `restore:${restoredAt}`,
          link: '/restore',
          data: { restoredAt, lastNumbers },
          details: { lastNumbers },
          reason,
          summary: joinTexts([deed, ...numbers], ' '),
        });
        return {};
      }),
    ),

    onApproval(keys, release, async (tx, { restoredAt, lastNumbers }, { approver }) => {
      const gap = await readGap(tx);
      if (gap?.restoredAt.toISOString() !== restoredAt) throw financeErrors.refusal('not_held');
      for (const known of await seriesIn(tx, gap))
        await known.resume(requireLast(lastNumbers, known));
      await setRestoreHold(tx, false, approver.username);
    }),
  ];
}
