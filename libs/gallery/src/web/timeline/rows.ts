import { bangkokDay } from '@krapao/thai';
import type { Item } from '../../contract';

export const COLUMNS = 3;

/** A day's heading holds all of that day's items, and any other row the few that it shows. */
export interface Row {
  key: string;
  day?: string;
  items: Item[];
}

export function rowsOf(items: readonly Item[]): Row[] {
  const rows: Row[] = [];
  let heading: Row | undefined;
  for (const item of items) {
    const day = bangkokDay(item.takenAt);
    if (heading?.day !== day) rows.push((heading = { key: day, day, items: [] }));
    if (heading.items.length % COLUMNS === 0) rows.push({ key: item.id, items: [] });
    heading.items.push(item);
    rows.at(-1)?.items.push(item);
  }
  return rows;
}
