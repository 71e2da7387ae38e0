import { setTimeout } from 'node:timers/promises';

const SLICE_MS = 5;

/**
 * `map` for a long list, which rests for as long as it works. A request takes many turns of the event
 * loop, so merely yielding would put a slice before each of them.
 */
export async function mapInSlices<Item, Result>(
  items: Iterable<Item>,
  each: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let sliceStart = performance.now();
  for (const item of items) {
    results.push(each(item));
    const workedMs = performance.now() - sliceStart;
    if (workedMs < SLICE_MS) continue;
    await setTimeout(workedMs);
    sliceStart = performance.now();
  }
  return results;
}
