import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 5;

/** `map` for a long list. Other requests get their turn every few milliseconds. */
export async function mapInSlices<Item, Result>(
  items: Iterable<Item>,
  each: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let sliceStart = performance.now();
  for (const item of items) {
    results.push(each(item));
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await setImmediate();
    sliceStart = performance.now();
  }
  return results;
}
