import type { ImportReport, ReadingChoices } from '@krapao/csv';
import type { Keys } from '@krapao/keys';
import type { OldPoints } from './old-points-port';

export interface Importer {
  keys: Keys;
  oldPoints: OldPoints;
}

export interface ImportFile {
  bytes: Uint8Array;
  choices?: ReadingChoices;
}

/** What checking a file gave. `save` may be called only if the report has no problem. */
export interface ImportPlan {
  report: ImportReport;
  /** In hundredths: what saving it would add to members' old points. */
  points: number;
  /** Whoever would get the most of those. */
  richest?: { mobile: string; points: number };
  /** How many members' details it would replace. */
  corrected: number;
  save(): Promise<void>;
}

export const MAX_POINTS = 1_000_000_000;

export function* batchesOf<Item>(items: readonly Item[], size = 1000): Iterable<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
