import { randomUUID } from 'node:crypto';
import { createStandingQr, registerStore } from '@krapao/pos/contract';
import { DETAILS, openStore } from '@krapao/pos/testing';
import { saveShipAddress } from '@krapao/shop/contract';
import { ADDRESS } from '@krapao/shop/testing';
import {
  addPeople,
  type Cluster,
  type Person,
  productionPinHash,
} from '@krapao/simulation/cluster';
import { saveSetting } from '@krapao/staff/contract';
import { addStaff, approveLatest, type TestStaff } from '@krapao/staff/testing';

const SETTINGS = {
  'shop.sellerName': 'Test',
  'shop.sellerAddress': '1 Silom Road, Bangkok 10500',
  'shop.sellerTaxId': '0-1055-99000-01-9',
};

export interface Scene {
  cluster: Cluster;
  admin: TestStaff;
  readers: Person[];
  crowd: (Person & { shipAddressId: number })[];
  /** Of a store whose owner is in neither group. */
  qrCode: string;
}

export async function setScene(cluster: Cluster): Promise<Scene> {
  const { db, keys } = cluster;
  const { call } = cluster.anyReplica();
  const opening = { pinHash: await productionPinHash(keys), satang: 1_000_000, points: 0 };
  const add = (count: number): Promise<Person[]> =>
    db.transaction((tx) => addPeople(tx, count, opening));

  const admin = await addStaff({ db, keys, call }, 'admin');
  const approver = await addStaff({ db, keys, call }, 'admin');
  for (const [key, value] of Object.entries(SETTINGS))
    if ((await admin.call(saveSetting, { key, value })).awaitsApproval)
      await approveLatest(approver);

  const crowd: Scene['crowd'] = [];
  const recipient = {
    name: 'Test',
    phone: '021234567',
    label: '',
    isDefault: true,
    address: ADDRESS,
  };
  for (const person of await add(400))
    crowd.push({ ...person, shipAddressId: (await call(saveShipAddress, recipient, person)).id });

  const [owner] = await add(1);
  const storeId = randomUUID();
  await call(registerStore, { ...DETAILS, storeId, photoIds: [] }, owner);
  await db.transaction((tx) => openStore(tx, storeId));
  const { code: qrCode } = await call(createStandingQr, { storeId }, owner);

  const readers = await add(20);
  await db.query('vacuum analyze');
  return { cluster, admin, readers, crowd, qrCode };
}
