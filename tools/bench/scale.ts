import { getCredit } from '@krapao/ai-credit/contract';
import { listLiveBanners } from '@krapao/home/contract';
import { ledgerModule, systemAccount } from '@krapao/ledger';
import { testAccount } from '@krapao/ledger/testing';
import { getProfile } from '@krapao/member/contract';
import { getBalance, listEntries, reportBonuses, totalEntries } from '@krapao/points/contract';
import type { Call, CallInput } from '@krapao/protocol';
import { addPeople, type Cluster, type Person, startCluster } from '@krapao/simulation/cluster';
import { bangkokMonth } from '@krapao/thai';
import { getCard, getReport, listTransactions } from '@krapao/wallet/contract';
import { fillLedger } from './support/fill-ledger';
import { anyTwo } from './support/load';
import { millisecondsOf, ratioOf, report } from './support/measure';

const MEMBERS = 1000;
const YEAR_MS = 365 * 86_400_000;

type Request = [Call, unknown];
const request = <C extends Call>(call: C, input: CallInput<C>): Request => [call, input];

/** The calls that the screens make. */
const SCREENS = {
  home: [
    ...[getProfile, getCard, getBalance, getCredit, listLiveBanners].map((call) =>
      request(call, {}),
    ),
    request(listTransactions, { limit: 3 }),
  ],
  history: [
    request(listTransactions, { limit: 10 }),
    request(listTransactions, { limit: 10, cursor: `${Date.now() - YEAR_MS}:0` }),
    request(listEntries, {}),
  ],
  reports: [
    request(getReport, {}),
    request(listTransactions, { limit: 10, month: bangkokMonth(new Date(), -1) }),
    request(totalEntries, {}),
    request(totalEntries, { period: '3_months' }),
    request(reportBonuses, { period: '12_months' }),
  ],
};

async function fill({ db }: Cluster, entries: number): Promise<Person[]> {
  const people = await db.transaction(async (tx) => {
    const added = await addPeople(tx, MEMBERS, { pinHash: '', satang: 1, points: 1 });
    const bonusAccountId = await systemAccount(tx, 'points', testAccount('bonuses-paid'));
    await fillLedger(tx, added, { entries, bonusAccountId });
    return added;
  });
  // As the job of each minute would have, over those two years.
  const addUp = ledgerModule.workers?.find(({ queue }) => queue === 'ledger.add-up-months');
  const BEHIND =
    'select from ledger.journals, ledger.totalled_through where id > journal_id limit 1';
  while ((await db.query(BEHIND)).length > 0) await addUp?.run({} as never, { db, jobId: '' });
  await db.query('vacuum analyze');
  await db.query('checkpoint');
  return people;
}

const busiest = (people: Person[]): Person => people[0] as Person;

/** The same members in both, so each has ten times the history in the larger. */
export default async function benchScale(): Promise<void> {
  const small = await startCluster(1);
  const large = await startCluster(1);
  try {
    const [few, many] = await Promise.all([fill(small, 100_000), fill(large, 1_000_000)]);
    const whose = {
      'a member’s': (people: Person[]) => anyTwo(people.slice(1))[0],
      'the busiest member’s': busiest,
    };
    for (const [who, pick] of Object.entries(whose)) {
      for (const [name, requests] of Object.entries(SCREENS)) {
        const timed = (cluster: Cluster, people: Person[]) => (): Promise<number> =>
          millisecondsOf(async () => {
            const person = pick(people);
            for (const [call, input] of requests)
              await cluster.anyReplica().call(call, input, person);
          });
        const ratio = await ratioOf(timed(large, many), timed(small, few), 41);

        report(`${who} ${name}, 1,000,000 entries over 100,000`, ratio, { atMost: 1.5 });
      }
    }
  } finally {
    await Promise.all([small.stop(), large.stop()]);
  }
}
