import { setTimeout as sleep } from 'node:timers/promises';
import { deflateSync } from 'node:zlib';
import { AI_PDF } from '@krapao/ai-tools/contract';
import { onlyRow } from '@krapao/db';
import { payStore } from '@krapao/pos/contract';
import { DETAILS } from '@krapao/pos/testing';
import { type Reply, urlPathOf } from '@krapao/protocol';
import { placeOrder } from '@krapao/shop/contract';
import { type Person, PIN } from '@krapao/simulation/cluster';
import { bangkokMonth } from '@krapao/thai';
import { getStatementLink } from '@krapao/wallet/contract';
import { atSteadyRate } from '../support/load';
import { uploadTo } from '../support/upload-to';
import type { Scene } from './scene';

/** It gets ready unmeasured, and gives the trouble itself, which says how it went. */
type Trouble = (scene: Scene) => Promise<() => Promise<string>>;

const PRICE = 10_000;
const DELIVERY = 4000;
const PAYING = { choice: { source: 'card' }, pinCode: PIN };

/** As the app does: it asks twice more while the server is busy. */
async function outcomeOf(send: () => Promise<Reply>): Promise<string> {
  for (let tries = 1; ; tries++) {
    const { code = 'done' } = await send();
    if (code !== 'busy' || tries === 3) return code;
    await sleep(1000 * tries * (1 + Math.random()));
  }
}

async function rush(
  aSecond: number,
  seconds: number,
  send: (index: number) => Promise<Reply>,
): Promise<string> {
  const counts = new Map<string, number>();
  await atSteadyRate(aSecond, seconds, async (index) => {
    const outcome = await outcomeOf(() => send(index));
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  });
  return [...counts].map(([outcome, count]) => `${count} ${outcome}`).join(', ');
}

async function importProducts({ cluster, admin }: Scene, rows: string[]): Promise<void> {
  const response = await fetch(
    `${cluster.anyReplica().url}${urlPathOf('shopConsole/import')}?save=true`,
    {
      method: 'POST',
      headers: { authorization: `Bearer ${admin.token}` },
      body: ['sku,name,price,stock', ...rows].join('\n'),
    },
  );
  const reply = await response.text();
  if (!reply.includes('"saved":true')) throw new Error(reply.slice(0, 500));
}

export async function ordersOf(
  scene: Scene,
  sku: string,
  stock: number,
): Promise<(index: number) => Promise<Reply>> {
  const { cluster, crowd } = scene;
  await importProducts(scene, [`${sku},${sku},${PRICE / 100},${stock}`]);
  const { id } = onlyRow(
    await cluster.db.query<{ id: number }>('select id from shop.variants where sku = $1', [sku]),
  );
  const cart = {
    lines: [{ variantId: id, quantity: 1, unitSatang: PRICE }],
    delivery: 'standard',
    totalSatang: PRICE + DELIVERY,
  };
  return (index) => {
    const buyer = crowd[index];
    return cluster
      .anyReplica()
      .send(placeOrder.path, { ...cart, ...PAYING, shipAddressId: buyer?.shipAddressId }, buyer);
  };
}

const flashSale: Trouble = async (scene) => {
  const order = await ordersOf(scene, 'FLASH', 100);
  return () => rush(400, 1, order);
};

export function storePaymentsOf(
  { cluster, crowd, qrCode: code }: Scene,
  amountSatang: number,
): (index: number) => Promise<Reply> {
  const purchase = {
    ...PAYING,
    code,
    amountSatang,
    position: { ...DETAILS.position, accuracyMetres: 5 },
  };
  return (index) => cluster.anyReplica().send(payStore.path, purchase, crowd[index]);
}

const busyStore: Trouble = async (scene) => () => rush(300, 1, storePaymentsOf(scene, 100));

/** Every product changes its price, and so is locked, but for the one that is being ordered. */
const largeImport: Trouble = async (scene) => {
  const rowsAt = (baht: number): string[] =>
    Array.from({ length: 20_000 }, (_, n) => `S${n},กาแฟอินทรีย์ รุ่น ${n},${baht},10`);
  const order = await ordersOf(scene, 'STEADY', 1000);
  return async () => {
    const importing = async (): Promise<void> => {
      await importProducts(scene, rowsAt(50));
      await importProducts(scene, [...rowsAt(60), `STEADY,STEADY,${PRICE / 100},`]);
    };
    const [orders] = await Promise.all([rush(4, 15, order), importing()]);
    return `added and repriced, beside orders: ${orders}`;
  };
};

const STATEMENT_LINES = `
  with made as (
    insert into ledger.journals (reference, reason, details, at)
    select 'B' || lpad(n::text, 19, '0'), 'card_transfer', '{}', $3 from generate_series(1, 15000) n returning id)
  insert into ledger.entries (journal_id, account_id, other_account_id, amount, balance_after, reason, at)
  select id, $1, $2, 100, 0, 'card_transfer', $3 from made`;

const largeStatement: Trouble = async ({ cluster, crowd }) => {
  const { url, call } = cluster.anyReplica();
  const [holder, sender] = crowd;
  await cluster.db.query(STATEMENT_LINES, [
    holder?.cardAccountId,
    sender?.cardAccountId,
    new Date(),
  ]);
  await cluster.db.query('analyze');
  const which = { month: bangkokMonth(new Date()), language: 'th', format: 'pdf' } as const;
  const { path } = await call(getStatementLink, which, holder);
  return async () => {
    const response = await fetch(url + path);
    if (!response.ok) throw new Error(await response.text());
    return `a PDF of ${((await response.arrayBuffer()).byteLength / 2 ** 20).toFixed(1)} MB`;
  };
};

/** Its one stream of objects inflates a thousandfold. */
function inflatingPdf(): Buffer {
  const packed = deflateSync(Buffer.alloc(200 * 2 ** 20, ' '));
  const head = `%PDF-1.5\n1 0 obj\n<</Type/ObjStm/N 1/First 4/Filter/FlateDecode/Length ${packed.length}>>\nstream\n`;
  return Buffer.concat([Buffer.from(head), packed, Buffer.from('\nendstream\nendobj\n%%EOF')]);
}

const badFile: Trouble = async ({ cluster, crowd: [sender] }) => {
  const file = inflatingPdf();
  const upload = (): Promise<string> =>
    uploadTo(cluster.anyReplica(), sender as Person, AI_PDF, file).then(
      () => 'taken',
      ({ message }: Error) => String((JSON.parse(message) as Reply).code),
    );
  return async () => (await Promise.all([upload(), upload(), upload()])).join(', ');
};

export const TROUBLES: Record<string, Trouble> = {
  'flash sale of 400': flashSale,
  '300 payers at one store': busyStore,
  'import of 20,000 products': largeImport,
  'statement of 15,000 lines': largeStatement,
  'PDFs that inflate to 200 MB': badFile,
};
