import { onlyRow, type Tx } from '@krapao/db';
import type { DemoStep } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { DEMO_MEMBER_IDS, demoRegular, fullName, requireMember } from '@krapao/member/server';
import type { OutsideSource } from '@krapao/payments/contract';
import { addMs, DAY_MS, HEAD_OFFICE } from '@krapao/thai';
import { inArray } from 'drizzle-orm';
import { readAddressBook, saveAddress } from '../addresses/address-book';
import { checkOut } from '../checkout/place-order';
import { priceCart } from '../checkout/price-cart';
import type { Context } from '../context';
import { deliverOrder, packOrder, shipOrder } from '../orders/fulfil';
import { acceptReturn, askForReturn } from '../orders/returns';
import { lockOrder, undecidedReturn } from '../orders/rows';
import { type Order, variants } from '../schema';

const { verified, merchant, unverified, corporate } = DEMO_MEMBER_IDS;

const ADDRESS = {
  house: '88/12',
  moo: '',
  street: 'ถนนนิมมานเหมินท์',
  subdistrict: 'สุเทพ',
  district: 'เมืองเชียงใหม่',
  province: 'เชียงใหม่',
  postcode: '50200',
};
const COMPANY = {
  name: 'ห้างหุ้นส่วนจำกัด น้ำใจดี ตัวอย่าง',
  taxId: '0505599000015',
  branch: HEAD_OFFICE,
  address: ADDRESS,
};

interface Sale {
  daysAgo: number;
  memberId: string;
  skus: string[];
  source: OutsideSource;
  /** How many of the steps after payment it has been through, at one a day. */
  steps: number;
  botCode?: string;
}

const TOWN_BASKETS = [
  ['COFFEE-250', 'TEA'],
  ['HONEY'],
  ['RICE-1', 'MANGO'],
  ['TOTE'],
  ['CANDLE', 'TEA'],
];

const TOWN_SALES = [47, 35, 29, 23, 17, 11, 8, 4, 2].map((daysAgo, turn): Sale => ({
  daysAgo,
  memberId: demoRegular(daysAgo, turn),
  skus: TOWN_BASKETS[turn % TOWN_BASKETS.length] ?? [],
  source: 'promptpay',
  steps: daysAgo > 4 ? 3 : daysAgo / 2 - 1,
}));

const SALES: Sale[] = [
  ...TOWN_SALES,
  {
    daysAgo: 58,
    memberId: merchant,
    skus: ['COFFEE-500', 'MUG'],
    source: 'promptpay',
    steps: 3,
    botCode: 'DEMOBOT001',
  },
  {
    daysAgo: 44,
    memberId: verified,
    skus: ['HONEY', 'MANGO', 'RICE-1'],
    source: 'scb_easy',
    steps: 3,
  },
  {
    daysAgo: 21,
    memberId: verified,
    skus: ['TOTE', 'SCARF', 'COFFEE-250'],
    source: 'promptpay',
    steps: 5,
  },
  {
    daysAgo: 13,
    memberId: corporate,
    skus: ['HEADPHONES', 'FLASK-500'],
    source: 'promptpay',
    steps: 3,
    botCode: 'DEMOBOT002',
  },
  {
    daysAgo: 6,
    memberId: unverified,
    skus: ['SHIRT-M', 'MANGO'],
    source: 'promptpay',
    steps: 4,
    botCode: 'DEMOBOT002',
  },
  { daysAgo: 5, memberId: verified, skus: ['CANDLE', 'MUG'], source: 'promptpay', steps: 3 },
  { daysAgo: 3, memberId: verified, skus: ['COFFEE-250', 'TEA'], source: 'scb_easy', steps: 2 },
  {
    daysAgo: 1,
    memberId: merchant,
    skus: ['BOWL', 'HONEY'],
    source: 'promptpay',
    steps: 0,
    botCode: 'DEMOBOT002',
  },
];

async function addHomeAddress(tx: Tx, keys: Keys, memberId: string): Promise<void> {
  const member = await requireMember(tx, memberId);
  const recipient = { name: fullName(member).th, phone: member.mobile ?? '', address: ADDRESS };
  await saveAddress(
    tx,
    keys,
    { memberId, kind: 'ship' },
    { ...recipient, label: 'บ้าน', isDefault: true },
  );
}

async function addAddresses(tx: Tx, { keys }: Context): Promise<void> {
  for (const memberId of [verified, merchant, unverified, corporate])
    await addHomeAddress(tx, keys, memberId);
  await saveAddress(
    tx,
    keys,
    { memberId: verified, kind: 'invoice' },
    { ...COMPANY, label: 'ที่ทำงาน', isDefault: true },
  );
}

async function buy(
  tx: Tx,
  context: Context,
  { memberId, skus, source, botCode }: Sale,
): Promise<number> {
  const chosen = await tx.select().from(variants).where(inArray(variants.sku, skus));
  const lines = chosen.map(({ id }) => ({ variantId: id, quantity: 1 }));
  const cart = await priceCart(tx, { lines, delivery: 'standard' });
  if ((await readAddressBook(tx, context.keys, memberId)).ship.length === 0)
    await addHomeAddress(tx, context.keys, memberId);
  const { ship, invoice } = await readAddressBook(tx, context.keys, memberId);
  const { orderId } = await checkOut(tx, context, memberId, {
    ...cart,
    botCode,
    delivery: 'standard',
    choice: { source },
    shipAddressId: onlyRow(ship).id,
    invoiceAddressId: invoice[0]?.id,
    acceptedWarnings: cart.lines.map(({ productId }) => productId),
  });
  return orderId;
}

const STEPS: ((tx: Tx, context: Context, order: Order) => Promise<void>)[] = [
  packOrder,
  (tx, context, order) =>
    shipOrder(tx, context, order, { carrier: 'ไปรษณีย์ไทย', number: `ED000${order.id}TH` }),
  deliverOrder,
  (tx, context, order) => {
    const items = order.lines.slice(-1).map(({ variantId }) => ({ variantId, quantity: 1 }));
    return askForReturn(tx, context, order, { items, reason: 'ขนาดไม่ตรงกับที่ต้องการ' });
  },
  async (tx, context, order) => {
    const asked = await undecidedReturn(tx, order);
    if (asked) await acceptReturn(tx, context, order, { ...asked, restock: true });
  },
];

export function ordersDemo(context: Context): DemoStep[] {
  const sales = SALES.map((sale): DemoStep => ({
    id: `order-${sale.daysAgo}`,
    daysAgo: sale.daysAgo,
    time: '13:20',
    async run(tx) {
      const id = await buy(tx, context, sale);
      for (const [index, step] of STEPS.slice(0, sale.steps).entries()) {
        const order = (await lockOrder(tx, id)) as Order;
        await step(tx.at(addMs(tx.now(), (index + 1) * DAY_MS)), context, order);
      }
    },
  }));
  return [
    { id: 'addresses', daysAgo: 60, time: '10:00', run: (tx) => addAddresses(tx, context) },
    ...sales,
  ];
}
