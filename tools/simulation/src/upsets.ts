import { setTimeout as sleep } from 'node:timers/promises';
import { type Fault, setFault } from '@krapao/http/stand-in';
import { killBeforeSending } from './bill-orders';
import type { Dice } from './dice';
import type { World } from './world';

const LASTS_MS = 3000;
const PROVIDERS = ['scb', '2c2p', '2c2p-payouts', 'wepay', 'gemini'];

type Upset = (world: World, dice: Dice) => Promise<void>;

const providers =
  (fault: Fault): Upset =>
  async ({ cluster }) => {
    for (const name of PROVIDERS) await setFault(cluster.providers.db, name, fault);
    await sleep(LASTS_MS);
    for (const name of PROVIDERS) await setFault(cluster.providers.db, name, 'none');
  };

const payouts: Upset = async ({ cluster }) => {
  for (const mode of ['reject', 'lose-reply', 'low-balance']) {
    await cluster.providers.control('payouts/mode', { mode });
    await sleep(LASTS_MS / 2);
  }
  await cluster.providers.control('payouts/mode', { mode: 'pay' });
};

export const UPSETS: Record<string, Upset> = {
  async 'kill -9'({ cluster }, dice) {
    const replica = dice.oneOf(cluster.replicas);
    await replica.kill();
    await replica.start();
  },
  'kill -9 between a hold and its send': killBeforeSending,
  'database crash': ({ database }) => database.crash(),
  'silent failover': ({ database }) => database.failOver(),
  'providers down': providers('failing'),
  'providers slow': providers('slow'),
  'providers repeating': providers('repeating'),
  'payouts refused or unanswered': payouts,
};
