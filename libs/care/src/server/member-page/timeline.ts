import type { Tx } from '@krapao/db';
import { cursorParts } from '@krapao/http';
import { type TimelineRow, timelineSourcesOf } from '@krapao/member/server';
import type { Page } from '@krapao/protocol';
import { addMs, DAY_MS } from '@krapao/thai';
import type { TimelineItem } from '../../contract/member-page';

const PAGE = 100;

/** Merges the newest rows of every library. The cursor is a time, so rows of one instant stay on one page. */
export async function readTimeline(
  tx: Tx,
  memberId: string,
  cursor: string | undefined,
): Promise<Page<TimelineItem>> {
  const until = cursor
    ? new Date(Number(cursorParts(cursor, /^(\d{1,13})$/)[0]))
    : addMs(tx.now(), DAY_MS);
  const rows: TimelineRow[] = [];
  for (const source of timelineSourcesOf(tx))
    rows.push(...(await source(tx, { memberId, until, limit: PAGE + 1 })));
  rows.sort((a, b) => b.at.getTime() - a.at.getTime());

  const cut = rows[PAGE]?.at.getTime();
  // Where one instant fills the page, it is shown as far as it was read.
  const next = cut !== undefined && cut === rows[0]?.at.getTime() ? cut - 1 : cut;
  const items = rows
    .filter(({ at }) => next === undefined || at.getTime() > next)
    .map((row, index) => ({ ...row, at: row.at.toISOString(), key: `${cursor ?? ''}:${index}` }));
  return { items, nextCursor: next === undefined ? null : String(next) };
}
