import { randomUUID } from 'node:crypto';
import type { Tx } from '@krapao/db';
import type { Engine } from '@krapao/db/testing';
import type { Env } from '@krapao/http';
import type { Overrides } from '@krapao/member/testing';
import {
  bootWithPayments,
  fundPurse,
  type Payer,
  type PaymentsTestServer,
  testCard,
  testPoints,
} from '@krapao/payments/testing';
import type { CallInput } from '@krapao/protocol';
import { ALL_DAY, everyDay, type payStore, registerStore, STORE_PHOTO } from '../contract';
import { answerInvitation, openShift } from '../contract/counter';
import { moveStoreMoney } from '../contract/money';
import { inviteStaff, type StoreRole } from '../contract/team';
import { posModule } from '../server';
import type { PosPorts } from '../server/ports';
import { issueStandingQr } from '../server/qrs/issue-qr';
import type { Store } from '../server/schema';
import { addStore } from '../server/stores/save-store';
import { lockStore, updateStore } from '../server/stores/rows';

export const AT_STORE = { latitude: 13.7456, longitude: 100.5341, accuracyMetres: 10 };

export const DETAILS = {
  name: 'Noodle House',
  position: { latitude: AT_STORE.latitude, longitude: AT_STORE.longitude },
  address: {
    house: '1',
    moo: '',
    street: '',
    postcode: '10330',
    subdistrict: 'ลุมพินี',
    district: 'ปทุมวัน',
    province: 'กรุงเทพมหานคร',
  },
};

interface TestStore {
  owner: Payer;
  storeId: string;
  /** Of its standing QR. */
  code: string;
}

interface PosServer extends PaymentsTestServer {
  /** Verified and open all day, unless `values` say otherwise. */
  addStore(values?: Partial<Store>, owner?: Overrides): Promise<TestStore>;
  /** A member who has accepted a post at the store, and is on shift. */
  hire(store: TestStore, role?: StoreRole): Promise<Payer>;
  /** Puts new money in its points fund, through its owner's card. */
  fund(store: TestStore, satang: number): Promise<void>;
}

/** A card payment made at the store. */
export const purchase = (
  { pin }: Payer,
  { code }: { code: string },
  amountSatang: number,
): CallInput<typeof payStore> => ({
  code,
  amountSatang,
  pinCode: pin,
  position: AT_STORE,
  choice: { source: 'card' },
});

/** Makes a registered store verified and open all day, unless `values` say otherwise. */
export async function openStore(tx: Tx, storeId: string, values?: Partial<Store>): Promise<Store> {
  const store = await lockStore(tx, { storeId });
  await updateStore(tx, store, {
    verification: 'verified',
    verifiedPosition: store.position,
    hours: everyDay(ALL_DAY),
    ...values,
  });
  return store;
}

export async function bootPos(engine?: Engine, ports?: PosPorts, env?: Env): Promise<PosServer> {
  const server = await bootWithPayments({
    engine,
    env,
    modules: (platform, payments) => [
      posModule(platform, payments, { card: testCard, points: testPoints, ...ports }),
    ],
  });
  return {
    ...server,
    async hire({ owner, storeId }, role = 'cashier') {
      const member = await server.addPayer({ card: 10_000, points: 0 });
      await owner.call(inviteStaff, { storeId, role, mobile: member.mobile, pinCode: owner.pin });
      await member.call(answerInvitation, { storeId, accept: true });
      await member.call(openShift, { storeId });
      return member;
    },
    async fund({ owner, storeId }, amountSatang) {
      await server.db.transaction((tx) => fundPurse(tx, owner.id, 'baht', amountSatang));
      await owner.call(moveStoreMoney, {
        storeId,
        amountSatang,
        move: 'to_fund',
        pinCode: owner.pin,
      });
    },
    async addStore(values, overrides) {
      const owner = await server.addPayer({ card: 0, points: 0 }, overrides);
      const storeId = randomUUID();
      const photoIds = [(await server.upload(owner, STORE_PHOTO)).id];
      await owner.call(registerStore, { ...DETAILS, storeId, photoIds });
      const { code } = await server.db.transaction(async (tx) =>
        issueStandingQr(tx, await openStore(tx, storeId, values)),
      );
      return { owner, storeId, code };
    },
  };
}

/** One request to the merchant API, as a till makes it. A POST gets a new idempotency key unless it is given one. */
export async function askMerchantApi(
  { url, key }: { url: string; key: string },
  request: `${'GET' | 'POST' | 'PUT'} /${string}`,
  input?: object,
  idempotencyKey: string = randomUUID(),
): Promise<{ status: number; body: Record<string, unknown> }> {
  const [method, path] = request.split(' ');
  const response = await fetch(`${url}/merchant/v1${path}`, {
    method,
    body: input && JSON.stringify(input),
    headers: {
      authorization: `Bearer ${key}`,
      'content-type': 'application/json',
      'idempotency-key': idempotencyKey,
    },
  });
  return { status: response.status, body: (await response.json()) as Record<string, unknown> };
}

export { addStore, issueStandingQr };
