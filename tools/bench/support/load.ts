import { setTimeout as sleep } from 'node:timers/promises';

export const CLIENTS = 20;

/**
 * How many times a second `work` finishes, when every client repeats it without a pause.
 * The time includes waiting for `leftOver`.
 */
export async function perSecond(
  seconds: number,
  work: () => Promise<unknown>,
  leftOver?: () => Promise<unknown>,
): Promise<number> {
  const start = performance.now();
  let done = 0;
  async function client(): Promise<void> {
    for (; performance.now() - start < seconds * 1000; done++) await work();
  }
  await Promise.all(Array.from({ length: CLIENTS }, client));
  await leftOver?.();
  return done / ((performance.now() - start) / 1000);
}

/** Two different items, at random. */
export function anyTwo<T>(items: readonly T[]): [T, T] {
  const first = Math.floor(Math.random() * items.length);
  const second = (first + 1 + Math.floor(Math.random() * (items.length - 1))) % items.length;
  return [items[first] as T, items[second] as T];
}

/** Starts `work` on time whether or not the last has ended, and then waits for them all. */
export async function atSteadyRate(
  aSecond: number,
  seconds: number,
  work: (index: number) => Promise<unknown>,
): Promise<void> {
  const start = performance.now();
  const started: Promise<unknown>[] = [];
  while (started.length < aSecond * seconds) {
    const early = start + (1000 * started.length) / aSecond - performance.now();
    if (early > 0) await sleep(early);
    started.push(work(started.length));
  }
  await Promise.all(started);
}
