import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createDb, migrate, openPostgres } from '@krapao/db';
import { prepareQueues } from '@krapao/jobs';
import { clearDebits, ledgerModule, openAccounts, post, systemAccount } from '@krapao/ledger';
import { testAccount, testReason } from '@krapao/ledger/testing';
import { findPostgres, startPostgres } from '@krapao/testing';
import { anyTwo, CLIENTS, perSecond } from './support/load';
import { compare } from './support/measure';

const SECONDS = 5;
const baseline = (name: string): string => join(import.meta.dirname, 'baseline', `${name}.sql`);

async function pgbench(url: string, script: string): Promise<number> {
  const options = ['-n', '-M', 'prepared', '-c', `${CLIENTS}`, '-T', `${SECONDS}`];
  const program = join(findPostgres() ?? '', 'pgbench');
  const { stdout } = await promisify(execFile)(program, [...options, '-f', baseline(script), url]);
  return Number(/^tps = ([\d.]+)/m.exec(stdout)?.[1]);
}

/** `post` in a transaction of its own, against the least that a safe transfer can do in SQL. */
export default async function benchLedger(): Promise<void> {
  const postgres = await startPostgres({ durable: true });
  // Transactions may take only a share of the pool, and every client needs one.
  const db = createDb(openPostgres(postgres.url, 2 * CLIENTS));
  try {
    await migrate(db, [ledgerModule]);
    await prepareQueues(db, []);
    const schema = await readFile(baseline('schema'), 'utf8');
    const { operator, members } = await db.transaction(async (tx) => {
      await tx.script(schema);
      const owners = Array.from({ length: 1000 }, (_, n) => `member-${n}`);
      const opened = await openAccounts(tx, owners, { asset: 'baht', name: testAccount('card') });
      const from = await systemAccount(tx, 'baht', testAccount('funds'));
      const ids = [...opened.values()];
      await post(tx, {
        reason: testReason('top_up'),
        moves: ids.map((to) => ({ from, to, amount: 1e12 })),
      });
      return { operator: from, members: ids };
    });
    await db.query('vacuum analyze');

    const reason = testReason('transfer');
    const move = (from: number, to: number): Promise<unknown> =>
      db.transaction((tx) =>
        post(tx, {
          reason,
          clearance: from === operator ? undefined : clearDebits([{ accountId: from, amount: 1 }]),
          moves: [{ from, to, amount: 1 }],
        }),
      );
    const spread = (): Promise<unknown> => move(...anyTwo(members));
    const hot = (): Promise<unknown> => move(operator, anyTwo(members)[0]);
    await perSecond(2, spread);

    for (const [name, work, atLeast] of [
      ['spread', spread, 0.85],
      ['hot', hot, 3],
    ] as const) {
      await compare(`ledger ${name}`, {
        ours: () => perSecond(SECONDS, work),
        theirs: () => pgbench(postgres.url, name),
        atLeast,
      });
    }
    const breaches = (await ledgerModule.audit?.(db)) ?? [];
    if (breaches.length > 0) throw new Error(breaches.join('\n'));
  } finally {
    await db.close();
    await postgres.stop();
  }
}
