import type { Tx } from '@krapao/db';
import type { DemoStep } from '@krapao/http';
import { post } from '@krapao/ledger';
import { type Library, within } from '@krapao/media/server';
import { DEMO_MEMBER_IDS } from '@krapao/member/server';
import { type Payments, providerAccount } from '@krapao/payments/server';
import { ALL_DAY, everyDay, STORE_PHOTO } from '../../contract';
import { reasons } from '../ledger-terms';
import { openPurse } from '../money/purses';
import { sell } from '../pay/sell';
import { issueStandingQr } from '../qrs/issue-qr';
import { refund } from '../sales/refund';
import { lockStore, updateStore } from '../stores/rows';
import { addStore } from '../stores/save-store';
import { decide, submit } from '../stores/verify-store';
import { KITCHEN } from './kitchen';
import { drawStorefront } from './storefront';

const { verified, unverified, foreigner, corporate } = DEMO_MEMBER_IDS;

const position = { latitude: 13.7456, longitude: 100.5341 };
const address = {
  house: '88/8',
  moo: '',
  street: 'ถนนตัวอย่าง',
  postcode: '10330',
  subdistrict: 'ปทุมวัน',
  district: 'ปทุมวัน',
  province: 'กรุงเทพมหานคร',
};

const CAFE = {
  storeId: 'de300000-0000-4000-8000-000000000002',
  ownerId: corporate,
  name: 'กาแฟวิภา',
  colour: '#855000',
};

const SALES = [
  [52, '12:10', verified, 4500, 'points'],
  [38, '18:25', unverified, 4000, 'points'],
  [24, '12:35', corporate, 5000, 'points'],
  [11, '08:05', foreigner, 3500, 'points'],
  [6, '12:15', verified, 4500, 'points'],
  [5, '12:40', corporate, 3000, 'points'],
  [4, '19:10', verified, 12_000, 'card', 'refunded'],
  [2, '07:50', unverified, 2500, 'points'],
  [1, '12:05', foreigner, 2000, 'points'],
  [1, '18:30', verified, 3500, 'points'],
] as const;

async function apply(tx: Tx, library: Library, store: typeof KITCHEN | typeof CAFE): Promise<void> {
  const { storeId, ownerId, name, colour } = store;
  const source = [await drawStorefront(colour)];
  const photo = await library.save(within(tx), {
    purpose: STORE_PHOTO,
    memberId: ownerId,
    key: storeId,
    source,
  });
  await addStore(tx, ownerId, { storeId, name, address, position, photoIds: [photo.id] });
  await updateStore(tx, await lockStore(tx, store), { hours: everyDay(ALL_DAY) });
  await submit(tx, await lockStore(tx, store));
}

/** With the sandbox's money, so that the owner's card stays as it is. */
async function fundKitchen(tx: Tx): Promise<void> {
  const store = await lockStore(tx, KITCHEN);
  const from = await providerAccount(tx, 'demo');
  const to = await openPurse(tx, store, 'fund');
  await post(tx, { reason: reasons.store_funding, moves: [{ from, to, amount: 200_000 }] });
  await updateStore(tx, store, { listed: true });
}

export const posDemo = (library: Library, payments: Payments): DemoStep[] => [
  { id: 'kitchen', daysAgo: 56, time: '09:30', run: (tx) => apply(tx, library, KITCHEN) },
  {
    id: 'kitchen-verified',
    daysAgo: 55,
    time: '14:00',
    run: async (tx) => decide(tx, await lockStore(tx, KITCHEN), { revision: 0 }),
  },
  { id: 'kitchen-funded', daysAgo: 50, time: '10:00', run: fundKitchen },
  { id: 'cafe-to-review', daysAgo: 1, time: '15:40', run: (tx) => apply(tx, library, CAFE) },
  ...SALES.map(([daysAgo, time, memberId, amountSatang, source, refunded]): DemoStep => ({
    id: `sale-${daysAgo}-${time}`,
    daysAgo,
    time,
    async run(tx) {
      const { code } = await issueStandingQr(tx, await lockStore(tx, KITCHEN));
      const { paymentId } = await sell(tx, payments, {
        code,
        memberId,
        amountSatang,
        choice: { source },
        demo: true,
        position: { ...position, accuracyMetres: 10 },
      });
      if (refunded) await refund(tx, payments, { ...KITCHEN, paymentId, amountSatang, demo: true });
    },
  })),
];
