import { create } from 'zustand';

// A quick reply changes the screen between the two halves of a double tap.
const DOUBLE_TAP_MS = 400;

const useCount = create(() => ({ count: 0, recentChanges: 0 }));

/** How many requests the member is waiting for. */
export function useInFlight(): number {
  return useCount(({ count }) => count);
}

export async function whileInFlight<T>(work: () => Promise<T>): Promise<T> {
  useCount.setState(({ count }) => ({ count: count + 1 }));
  try {
    return await work();
  } finally {
    useCount.setState(({ count }) => ({ count: count - 1 }));
  }
}

/** Whether a tap now may be the second half of one that has changed something. */
export function useJustChanged(): boolean {
  return useCount(({ recentChanges }) => recentChanges > 0);
}

export function whileChanging<T>(work: () => Promise<T>): Promise<T> {
  const add = (step: number): void =>
    useCount.setState(({ recentChanges }) => ({ recentChanges: recentChanges + step }));
  add(1);
  setTimeout(add, DOUBLE_TAP_MS, -1);
  return whileInFlight(work);
}
