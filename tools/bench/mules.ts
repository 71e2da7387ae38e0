import { judgeMonth } from '@krapao/care/testing';
import { report } from './support/measure';

const SEEDS = [101, 102, 103, 104, 105];

/** It counts rather than times, so every machine gives the same figures. */
export default function benchMules(): void {
  const months = SEEDS.map(judgeMonth);
  const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
  const mules = months.flatMap((month) => month.mules);
  for (const kind of new Set(mules.map((row) => row.kind))) {
    const rows = mules.filter((row) => row.kind === kind);
    console.log(
      `  ${kind}: ${sum(rows.map(({ stopped }) => stopped))} of ${sum(rows.map(({ planted }) => planted))}`,
    );
  }
  const total = (figure: 'outflows' | 'honest' | 'honestHit' | 'honestHeld'): number =>
    sum(months.map((month) => month[figure]));
  console.log(
    `  ${total('outflows')} outflows. Of ${total('honest')} honest members ${total('honestHit')} were hit, and ${total('honestHeld')} held`,
  );
  const stopped = sum(mules.map((row) => row.stopped)) / sum(mules.map((row) => row.planted));
  report('mules stopped before a withdrawal', 100 * stopped, { atLeast: 90, unit: '%' });
  report('honest members held', (10_000 * total('honestHeld')) / total('honest'), {
    atMost: 100,
    unit: ' in 10,000',
  });
}
