import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { checkBooks } from './check-books';
import { checkCoverage } from './check-coverage';
import { checkFloat } from './check-float';
import { type Cluster, startCluster } from './cluster';
import { plantDoublePosting } from './model/plant';
import { verify } from './model/verify';
import { play } from './play';
import type { Fees } from './populate';
import { settleDown } from './settle-down';
import { createWorld } from './world';

const OPTIONS = {
  operations: { type: 'string', default: '100000' },
  seed: { type: 'string', default: String(randomInt(1e9)) },
  plant: { type: 'boolean', default: false },
  free: { type: 'boolean', default: false },
} as const;

/** Odd amounts, so that their VAT has to be rounded. */
const FEES: Fees = { transfer: 149, topUp: 1_025 };
const NO_FEES: Fees = { transfer: 0, topUp: 0 };

interface Run {
  seed: string;
  operations: number;
  plant: boolean;
  free: boolean;
}

async function simulate(
  cluster: Cluster,
  { seed, operations, plant, free }: Run,
): Promise<string[]> {
  const world = await createWorld(cluster, free ? NO_FEES : FEES);
  const { model, problems } = world;
  const played = await play(world, seed, operations);
  console.log(`Stories: ${played.stories}\nRefusals: ${played.refusals}\nFaults: ${world.faults}`);

  // Clients go on through the other replica, so a crash of one would not show.
  for (const replica of cluster.replicas) await replica.untilServing();
  problems.push(...(await settleDown(world)));
  for (const finish of model.afterwards) await finish();
  if (plant) await plantDoublePosting(cluster.db);
  problems.push(...(await verify(cluster, model)));
  problems.push(...(await checkBooks(world)), ...(await checkFloat(world)));
  problems.push(...(await checkCoverage(world)));
  await cluster.run('audit').catch(({ stdout }: { stdout: string }) => problems.push(stdout));
  if (problems.length > 0) return problems;
  console.log(`${played.operations} operations and ${model.journals.length} journals match.`);
  console.log('The books equal the model, and a missing deposit is found.');

  await plantDoublePosting(cluster.db);
  const [found] = await verify(cluster, model);
  if (found) console.log(`A double posting, planted afterwards, is found. ${found}`);
  return found ? [] : ['A planted double posting was not found, so the check proves nothing.'];
}

export default async function main(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: OPTIONS });
  const operations = Number(values.operations.replace(/[,_]/g, ''));
  if (!Number.isInteger(operations) || operations < 1) {
    console.error(`--operations takes a whole number, not ${values.operations}.`);
    process.exit(2);
  }
  console.log(`Seed ${values.seed}, at least ${operations} operations.`);

  const cluster = await startCluster(2, { canFailOver: true });
  const problems = await simulate(cluster, { ...values, operations }).finally(() => cluster.stop());
  if (problems.length === 0) return;
  // Lost connections are the simulation's own doing.
  const logged = cluster.replicas
    .flatMap(({ log }) => log)
    .filter((line) => !/ECONN|onnection terminated|"57P0\d"|"level":40/.test(line));
  console.error([...logged.slice(-10), ...problems.slice(0, 40)].join('\n'));
  console.error(`Failed, with ${problems.length} problems.`);
  process.exitCode = 1;
}
