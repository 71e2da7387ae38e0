import { create } from 'zustand';

const useCount = create(() => ({ count: 0 }));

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
