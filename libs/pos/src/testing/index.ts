import { randomUUID } from 'node:crypto';
import type { Tx } from '@krapao/db';
import type { Engine } from '@krapao/db/testing';
import type { Overrides } from '@krapao/member/testing';
import { bootWithPayments, type Payer, type PaymentsTestServer } from '@krapao/payments/testing';
import type { CallInput } from '@krapao/protocol';
import { ALL_DAY, everyDay, type payStore, registerStore, STORE_PHOTO } from '../contract';
import { posModule } from '../server';
import type { PosPorts } from '../server/ports';
import { issueStandingQr } from '../server/qrs/issue-qr';
import type { Store } from '../server/schema';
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

export async function bootPos(engine?: Engine, ports?: PosPorts): Promise<PosServer> {
  const server = await bootWithPayments({
    engine,
    modules: (platform, payments) => [posModule(platform, payments, ports)],
  });
  return {
    ...server,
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
