import { setTimeout as sleep } from 'node:timers/promises';
import { getBroadcast, saveBroadcast, scheduleBroadcast } from '@krapao/inbox/contract';
import {
  addPeople,
  cheapPinHash,
  PIN,
  startCluster,
  type Cluster,
  type Person,
} from '@krapao/simulation/cluster';
import { saveSetting } from '@krapao/staff/contract';
import { addStaff, approveLatest } from '@krapao/staff/testing';
import { transfer } from '@krapao/wallet/contract';
import { median, report } from './support/measure';

const MEMBERS = 100_000;
const KILL_AFTER = 50_000;
const TRANSFER_EVERY_MS = 200;
const QUIET_MS = 10_000;
/** Each transfer is large enough that its receipt is never rationed. */
const SATANG = 100_000;

const ADD_AUDIENCE = `
  set local session_replication_role = replica;
  insert into member.members (id, mobile, promotion_code, line_user_id, language, registered_at, first_name_en, nationality, gender, birth_date)
    select (5e12::bigint + n)::text, '07' || lpad(n::text, 8, '0'), 'B' || n, 'A' || n,
      case when n % 5 = 0 then 'en' else 'th' end, now(), 'Test', 'TH', 'F', '1990-02-01'
    from generate_series(1, ${MEMBERS}) n;
  insert into member.consents (member_id, purpose, version, given, at)
    select (5e12::bigint + n)::text, 'marketing', 1, true, now() from generate_series(1, ${MEMBERS}) n;`;

/** Gives a function that sends an approved message to every member, and waits for its end. */
async function prepareMessage(cluster: Cluster): Promise<() => Promise<number>> {
  const server = { ...cluster, call: cluster.anyReplica().call };
  const author = await addStaff(server, 'admin');
  const approver = await addStaff(server, 'admin');
  await author.call(saveSetting, { key: 'inbox.quietFrom', value: 24 });
  await author.call(saveSetting, { key: 'inbox.quietUntil', value: 0 });
  const words = { th: 'Offer', en: 'Offer' };
  const { id } = await author.call(saveBroadcast, {
    title: words,
    body: words,
    button: words,
    link: '/products',
    audienceId: null,
  });
  await author.call(scheduleBroadcast, { id });
  return async () => {
    await approveLatest(approver);
    for (;;) {
      const message = await author.call(getBroadcast, { id }).catch(() => undefined);
      if (message?.state === 'sent') return message.sent;
      await sleep(500);
    }
  };
}

/** A message to 100,000 members, whose server is killed when LINE has accepted a batch and not yet said so. */
export default async function benchMessages(): Promise<void> {
  const cluster = await startCluster(1);
  try {
    const { db, providers } = cluster;
    const replica = cluster.anyReplica();
    const opening = { pinHash: await cheapPinHash(cluster.keys), satang: 5_000_000, points: 0 };
    const people = await db.transaction((tx) => addPeople(tx, 50, opening));
    await db.transaction((tx) => tx.script(ADD_AUDIENCE));
    await db.query('vacuum analyze');
    const send = await prepareMessage(cluster);

    const copies = new Map<string, number>();
    const batchTimes: number[] = [];
    const receiptTimes = new Map<string, number>();
    let down: { from: number; until: number } | undefined;
    providers.line.onAccepted = async (to, [message]) => {
      if (!to[0]?.startsWith('A'))
        return void receiptTimes.set(message?.altText?.split(/\s/).at(-1) ?? '', performance.now());
      for (const one of to) copies.set(one, (copies.get(one) ?? 0) + 1);
      batchTimes.push(performance.now());
      if (down || copies.size < KILL_AFTER) return;
      down = { from: performance.now(), until: Infinity };
      await replica.kill();
      await replica.start();
      down.until = performance.now();
    };

    const transfers: { at: number; id: string }[] = [];
    let turn = 0;
    const timer = setInterval(() => {
      const [from, to] = [people[turn % people.length], people[++turn % people.length]] as [
        Person,
        Person,
      ];
      const at = performance.now();
      replica
        .call(transfer, { toCardNo: to.cardNo, amountSatang: SATANG, pinCode: PIN }, from)
        .then(
          ({ transactionId: id }) => transfers.push({ at, id }),
          // The server is down.
          () => undefined,
        );
    }, TRANSFER_EVERY_MS);
    await sleep(QUIET_MS / 2);
    const quietFrom = performance.now();
    await sleep(QUIET_MS);
    const start = performance.now();
    const sent = await send().finally(() => clearInterval(timer));
    const seconds = (performance.now() - start) / 1000;
    await sleep(2000);

    // A receipt that the kill itself cut off waits for its job's timeout, with or without a message.
    const isSpared = (at: number): boolean => !down || at < down.from - 1000 || at > down.until;
    const waits = (counts: (at: number) => boolean): number[] =>
      transfers
        .filter(({ at }) => counts(at))
        .map(({ at, id }) => (receiptTimes.get(id) ?? Infinity) - at);
    const quiet = waits((at) => at > quietFrom && at < start);
    const busy = waits(
      (at) => isSpared(at) && batchTimes.some((time) => time > at && time < at + 500),
    );

    report(
      'members reached exactly once',
      [...copies.values()].filter((count) => count === 1).length,
      { atLeast: MEMBERS, unit: '' },
    );
    report('members counted as sent', sent, { atLeast: MEMBERS, atMost: MEMBERS, unit: '' });
    report('kills', Number(down !== undefined), { atLeast: 1, unit: '' });
    report('transfer to receipt while sending, over when quiet', median(busy) / median(quiet), {
      atMost: 2,
    });
    const figures = (times: number[]): string =>
      `median ${median(times).toFixed(0)} ms and at most ${Math.max(...times).toFixed(0)}, of ${times.length}`;
    console.log(
      `  ${figures(busy)}, against ${figures(quiet)}. The send took ${seconds.toFixed(0)} s, with the restart.`,
    );
  } finally {
    await cluster.stop();
  }
}
