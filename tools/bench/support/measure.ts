export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of `a` over `b`, measured in turns so that a busy machine slows both alike. */
export async function ratioOf(
  a: () => Promise<number>,
  b: () => Promise<number>,
  rounds = 5,
): Promise<number> {
  const ratios: number[] = [];
  for (let round = 0; round < rounds; round++) ratios.push((await a()) / (await b()));
  return median(ratios);
}

/** Prints `name: 1.23x`, and fails the run where the target is missed. */
export function report(
  name: string,
  value: number,
  {
    atLeast = -Infinity,
    atMost = Infinity,
    unit = 'x',
  }: { atLeast?: number; atMost?: number; unit?: string },
): void {
  const missed = !(value >= atLeast && value <= atMost);
  const target = atMost < Infinity ? `at most ${atMost}` : `at least ${atLeast}`;
  console.log(
    `${name}: ${value.toFixed(unit === 'x' ? 2 : 0)}${unit}${missed ? ` (missed: ${target})` : ''}`,
  );
  if (missed) process.exitCode = 1;
}

/** Reports the ratio of two rates, and under it the median of each. */
export async function compare(
  name: string,
  sides: { ours(): Promise<number>; theirs(): Promise<number>; atLeast: number },
): Promise<void> {
  const ours: number[] = [];
  const theirs: number[] = [];
  const kept = (rates: number[], measure: () => Promise<number>) => async (): Promise<number> => {
    const rate = await measure();
    rates.push(rate);
    return rate;
  };
  report(name, await ratioOf(kept(ours, sides.ours), kept(theirs, sides.theirs)), sides);
  console.log(`  ${median(ours).toFixed(0)} against ${median(theirs).toFixed(0)} a second`);
}
