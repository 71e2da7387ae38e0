import { createExportLink, deleteAccount, listDeletionBlockers } from '@krapao/account/contract';
import { baseModules } from '@krapao/http';
import { bootServer } from '@krapao/http/testing';
import { JOBS_SCHEMA } from '@krapao/jobs/testing';
import {
  BY_OPERATOR,
  lockAccountsOf,
  placeHold,
  post,
  systemAccount,
  voidHold,
} from '@krapao/ledger';
import { DEMO_MEMBER_IDS, DEMO_PIN, requireMember, startSession } from '@krapao/member/server';
import { lineLoginStandIn } from '@krapao/member/server/stand-in';
import { lineMessagingStandIn } from '@krapao/messaging/stand-in';
import { getBalance, giveUpPoints } from '@krapao/points/contract';
import { confirmReceipt, listOrders } from '@krapao/shop/contract';
import { getCard, listRecentReceivers, transfer } from '@krapao/wallet/contract';
import { afterAll, describe, expect, test } from 'vitest';
import { createModules } from './modules';

const server = await bootServer({
  modules: (platform) => createModules(platform).filter((module) => !baseModules.includes(module)),
  standIns: [lineLoginStandIn, lineMessagingStandIn],
  withDemoData: true,
});
afterAll(() => server.stop());
const { db } = server;

const MEMBER_COLUMN = '(^|_)(member_id|owner|owner_id|line_user_id|subject)$';
/** They hold only what expires by itself: jobs, the demo's inboxes, and counts of an hour or so. */
const TRANSIENT = new RegExp(
  `^(${JOBS_SCHEMA}\\.|sandbox\\.|http\\.((rate|minute)_counters|demo_steps)$)`,
);

const catalogue = await db.query(
  `select format('%I.%I', n.nspname, c.relname) as name,
          exists (select from pg_constraint where conrelid = c.oid and confrelid = 'member.members'::regclass)
          or exists (select from pg_attribute where attrelid = c.oid and attname ~ $1) as "namesMember"
     from pg_class c join pg_namespace n on n.oid = c.relnamespace
    where c.relkind in ('r', 'p') and not c.relispartition and n.nspname !~ '^(pg_|information_schema)'`,
  [MEMBER_COLUMN],
);
const tables = catalogue.filter(({ name }) => !TRANSIENT.test(name));
const policies = server.modules.flatMap(({ name, personalData }) =>
  Object.entries(personalData?.tables ?? {}).map(([table, policy]) => ({
    module: name,
    personalData,
    table,
    policy,
  })),
);

/** The tables that hold any of `values` anywhere in a row, whatever its columns are called. */
async function tablesHolding(values) {
  const found = [];
  for (const { name } of tables) {
    const rows = await db.query(`select 1 from ${name} t where t::text like any ($1) limit 1`, [
      values.map((value) => `%${value}%`),
    ]);
    if (rows.length > 0) found.push(name);
  }
  return found;
}

async function logIn(memberId) {
  const token = await startSession(db, memberId);
  const call = (called, input = {}) => server.call(called, input, { token });
  return { ...(await requireMember(db, memberId)), call };
}

describe('policies', () => {
  test('every table that names a member has one', async () => {
    const naming = new Set([
      ...tables.filter(({ namesMember }) => namesMember).map(({ name }) => name),
      ...(await tablesHolding(Object.values(DEMO_MEMBER_IDS))),
    ]);
    expect([...naming]).toEqual(expect.arrayContaining(['wallet.cards', 'ledger.accounts']));
    expect([...naming].filter((name) => !policies.some(({ table }) => table === name))).toEqual([]);
  });

  test('none names a missing table, or one that another has named', () => {
    const named = policies.map(({ table }) => table);
    expect(named.filter((table) => !catalogue.some(({ name }) => name === table))).toEqual([]);
    expect(named).toEqual([...new Set(named)]);
  });

  test('a module that promises to export or erase has the function that does', () => {
    const unkept = policies.filter(
      ({ module, policy, personalData }) =>
        // The ledger's rows are exported by the domain that owns each account.
        (policy.export === 'included' && !personalData.export && module !== 'ledger') ||
        (typeof policy.erase === 'string' && !personalData.erase),
    );
    expect(unkept.map(({ module, table }) => `${module}: ${table}`)).toEqual([]);
  });
});

test('an export has the card and its history, and no secret or other member’s details', async () => {
  const member = await logIn(DEMO_MEMBER_IDS.verified);
  const other = await logIn(DEMO_MEMBER_IDS.merchant);
  const { path } = await member.call(createExportLink, { pinCode: DEMO_PIN });
  const file = await (await fetch(server.url + path)).text();

  const { wallet } = JSON.parse(file).data;
  expect(wallet.card).toMatchObject(await member.call(getCard));
  expect(wallet.history.at(-1)).toMatchObject({ type: 'top_up', amountSatang: 800_000 });
  const { cardNo } = await other.call(getCard);
  for (const secret of [other.id, other.mobile, other.lineUserId, cardNo, 'Somchai Sample']) {
    expect(file).not.toContain(secret);
  }
  // The links to the member's own pictures are signed, and a signature looks like a hash.
  const unsigned = file.replaceAll(/(\/media\/files\/\w+\/full)\?token=\d+\.\w+/g, '$1');
  expect(unsigned).not.toMatch(/argon2|[0-9a-f]{64}|"\w*(hash|encrypted|cvv)"/i);
});

describe('deleting a member who has a card and a history', async () => {
  const member = await logIn(DEMO_MEMBER_IDS.verified);
  const friend = await logIn(DEMO_MEMBER_IDS.corporate);
  const { cardNo } = await member.call(getCard);
  const waysOut = async () =>
    (await member.call(listDeletionBlockers)).map(({ wayOut }) => wayOut.to);
  const recent = async () => (await friend.call(listRecentReceivers)).map((card) => card.cardNo);
  const remove = () => member.call(deleteAccount, { confirmation: 'DELETE', pinCode: DEMO_PIN });

  test('a balance blocks it, and so does a pending hold', async () => {
    expect(await waysOut()).toContain('/payout?closing=1');
    const hold = await db.transaction(async (tx) => {
      const card = (await lockAccountsOf(tx, member.id)).find(({ name }) => name === 'card');
      return placeHold(tx, {
        accountId: card.id,
        amount: card.available,
        reason: 'withdrawal',
        clearance: BY_OPERATOR,
      });
    });
    expect(await waysOut()).toContain('/card_history?status=pending');
    expect(await waysOut()).not.toContain('/payout?closing=1');
    await expect(remove()).rejects.toMatchObject({ code: 'deletion_blocked' });
    await db.transaction((tx) => voidHold(tx, hold.id));
  });

  test('an order blocks it until it has arrived', async () => {
    expect(await waysOut()).toContain('/purchase_history');
    const { items } = await member.call(listOrders, { status: 'shipped' });
    await member.call(confirmReceipt, items[0]);
    expect(await waysOut()).not.toContain('/purchase_history');
  });

  test('afterwards only what is kept names them, and the card takes nothing', async () => {
    const { ledgerHundredths } = await member.call(getBalance);
    await member.call(giveUpPoints, { amountHundredths: ledgerHundredths, pinCode: DEMO_PIN });
    await db.transaction(async (tx) => {
      for (const { id, asset, available: amount } of await lockAccountsOf(tx, member.id)) {
        const to = await systemAccount(tx, asset, 'sandbox-funds');
        if (amount > 0)
          await post(tx, {
            reason: 'withdrawal',
            clearance: BY_OPERATOR,
            moves: [{ from: id, to, amount }],
          });
      }
    });
    const deleted = policies.filter(({ policy }) => policy.erase === 'deleted');
    const kept = policies.filter(({ policy }) => policy.erase.kept).map(({ table }) => table);
    const contacts = [member.mobile, member.lineUserId, member.email].filter(Boolean);
    const stillNaming = async () => {
      const found = await tablesHolding([member.id, ...contacts]);
      return deleted.map(({ table }) => table).filter((table) => found.includes(table));
    };
    expect(await stillNaming()).toContain('member.secrets');
    expect(await recent()).toContain(cardNo);

    await remove();
    expect(await stillNaming()).toEqual([]);
    expect((await tablesHolding(contacts)).filter((name) => !kept.includes(name))).toEqual([]);
    expect(await recent()).not.toContain(cardNo);
    await expect(
      friend.call(transfer, { toCardNo: cardNo, amountSatang: 100, pinCode: DEMO_PIN }),
    ).rejects.toMatchObject({ code: 'receiver_not_ready' });
  });
});
