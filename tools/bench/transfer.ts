import { setTimeout as sleep } from 'node:timers/promises';
import { hasOpenJobs } from '@krapao/jobs/testing';
import { addPeople, PIN, productionPinHash, startCluster } from '@krapao/simulation/cluster';
import { transfer } from '@krapao/wallet/contract';
import { verify } from '@node-rs/argon2';
import { anyTwo, perSecond } from './support/load';
import { compare, report } from './support/measure';

const SECONDS = 6;
/** Large enough that its receipts are pushed. */
const SATANG = 2000;

/** One replica, with its database and these clients on the same cores as the bare checks. */
export default async function benchTransfer(): Promise<void> {
  const cluster = await startCluster(1);
  const { db, keys } = cluster;
  const replica = cluster.anyReplica();
  try {
    const pinHash = await productionPinHash(keys);
    const opening = { pinHash, satang: 1_000_000, points: 0 };
    const people = await db.transaction((tx) => addPeople(tx, 500, opening));
    await db.query('vacuum analyze');

    function send(): Promise<unknown> {
      const [from, to] = anyTwo(people);
      return replica.call(
        transfer,
        { toCardNo: to.cardNo, amountSatang: SATANG, pinCode: PIN },
        from,
      );
    }
    // A transfer's two LINE messages are part of its cost.
    async function messagesSent(): Promise<void> {
      while (await hasOpenJobs(db, 'inbox.push-notice')) await sleep(20);
    }
    const secret = keys.derive('pepper');

    await perSecond(SECONDS, send, messagesSent);
    await compare('transfer over http', {
      ours: () => perSecond(SECONDS, send, messagesSent),
      theirs: () => perSecond(SECONDS / 2, () => verify(pinHash, PIN, { secret })),
      atLeast: 0.6,
    });
    report('replica memory under load', await replica.peakMb(), { atMost: 400, unit: ' MB' });
    await cluster.run('audit');
  } finally {
    await cluster.stop();
  }
}
