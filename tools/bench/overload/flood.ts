import { addPeople, PIN, productionPinHash, startCluster } from '@krapao/simulation/cluster';
import { transfer } from '@krapao/wallet/contract';
import { anyTwo, atSteadyRate, perSecond } from '../support/load';
import { millisecondsOf, report } from '../support/measure';

const SECONDS = 60;
const PROBE_MS = 500;
/** What a proxy would give `/healthz`. */
const PROBE_PATIENCE_MS = 2000;

/** Twice the transfers that one replica can make, from callers who do not wait for each other. */
export async function flood(): Promise<void> {
  const cluster = await startCluster(1);
  const { db, keys } = cluster;
  const replica = cluster.anyReplica();
  try {
    const opening = { pinHash: await productionPinHash(keys), satang: 1_000_000, points: 0 };
    const people = await db.transaction((tx) => addPeople(tx, 500, opening));
    await db.query('vacuum analyze');
    function send(): ReturnType<typeof replica.send> {
      const [from, to] = anyTwo(people);
      return replica.send(
        transfer.path,
        { toCardNo: to.cardNo, amountSatang: 1, pinCode: PIN },
        from,
      );
    }
    const rates = [await perSecond(8, send), await perSecond(8, send), await perSecond(8, send)];
    const best = Math.max(...rates);

    const counts = { completed: 0, refused: 0, otherwise: 0, unhealthy: 0 };
    const slowest = { completed: 0, refused: 0, otherwise: 0 };
    async function arrive(): Promise<void> {
      const sentAt = performance.now();
      const reply = await send().catch(() => undefined);
      const outcome =
        reply?.httpStatus === 200 ? 'completed' : reply?.code === 'busy' ? 'refused' : 'otherwise';
      counts[outcome]++;
      slowest[outcome] = Math.max(slowest[outcome], performance.now() - sentAt);
    }
    async function probe(): Promise<void> {
      const signal = AbortSignal.timeout(PROBE_PATIENCE_MS);
      const answer = await fetch(`${replica.url}/healthz`, { signal }).catch(() => undefined);
      if (!answer?.ok) counts.unhealthy++;
    }
    const tookMs = await millisecondsOf(() =>
      Promise.all([
        atSteadyRate(2 * best, SECONDS, arrive),
        atSteadyRate(1000 / PROBE_MS, SECONDS, probe),
      ]),
    );

    report(
      'flood: transfers completed, over the best rate',
      counts.completed / (tookMs / 1000) / best,
      { atLeast: 0.8 },
    );
    console.log(
      `  ${counts.completed} completed and ${counts.refused} refused, at a best of ${best.toFixed(0)} a second`,
    );
    report('flood: slowest refusal, over a second', slowest.refused / 1000, { atMost: 1 });
    report('flood: slowest transfer', slowest.completed, { unit: ' ms' });
    report('flood: neither completed nor refused', counts.otherwise, { atMost: 0, unit: '' });
    report('flood: failed health checks', counts.unhealthy, { atMost: 0, unit: '' });
    report('flood: replica memory', await replica.peakMb(), { atMost: 400, unit: ' MB' });
    await cluster.run('audit');
  } finally {
    await cluster.stop();
  }
}
