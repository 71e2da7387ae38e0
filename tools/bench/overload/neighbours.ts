import { setTimeout as sleep } from 'node:timers/promises';
import { startCluster } from '@krapao/simulation/cluster';
import { getCard } from '@krapao/wallet/contract';
import { millisecondsOf, report } from '../support/measure';
import { type Scene, setScene } from './scene';
import { TROUBLES } from './troubles';

const READ_EVERY_MS = 25;
const QUIET_MS = 5000;
const ALWAYS_FINE_MS = 250;

function asNever(error: Error): number {
  console.log(`    A read failed: ${String(error.cause ?? error.message)}`);
  return Infinity;
}

/** Of card reads by members who take no part, for as long as `trouble` lasts. */
async function readP99(
  { cluster, readers }: Scene,
  trouble: () => Promise<unknown>,
): Promise<number> {
  const times: Promise<number>[] = [];
  const timer = setInterval(() => {
    const reader = readers[times.length % readers.length];
    times.push(millisecondsOf(() => cluster.anyReplica().call(getCard, {}, reader)).catch(asNever));
  }, READ_EVERY_MS);
  await trouble().finally(() => clearInterval(timer));
  const sorted = (await Promise.all(times)).sort((a, b) => a - b);
  return sorted[Math.ceil(0.99 * sorted.length) - 1] ?? NaN;
}

export async function neighbours(): Promise<void> {
  const cluster = await startCluster(1);
  try {
    const scene = await setScene(cluster);
    await readP99(scene, () => sleep(QUIET_MS));
    const quiet = await readP99(scene, () => sleep(QUIET_MS));
    const allowed = Math.max(5 * quiet, ALWAYS_FINE_MS);
    console.log(
      `An unrelated read's p99 is ${quiet.toFixed(0)} ms when quiet, and may be ${allowed.toFixed(0)}:`,
    );
    for (const [name, prepare] of Object.entries(TROUBLES)) {
      const trouble = await prepare(scene);
      let outcome = '';
      const start = performance.now();
      const p99 = await readP99(scene, async () => (outcome = await trouble()));
      report(`  ${name}, over that`, p99 / allowed, { atMost: 1 });
      console.log(
        `    ${p99.toFixed(0)} ms, during ${((performance.now() - start) / 1000).toFixed(1)} s: ${outcome}`,
      );
    }
    report('  replica memory', await cluster.anyReplica().peakMb(), { unit: ' MB' });
  } finally {
    await cluster.stop();
  }
}
