import { randomUUID } from 'node:crypto';
import { createLicence, nameAdmin, setDefaultCap } from '@krapao/corporate/contract';
import { getOpenSurvey, saveSurvey } from '@krapao/home/contract';
import { addStore, DETAILS, issueStandingQr, openStore } from '@krapao/pos/testing';
import { getProduct, saveShipAddress } from '@krapao/shop/contract';
import { saveProduct } from '@krapao/shop/contract/staff-catalogue';
import { ADDRESS } from '@krapao/shop/testing';
import { saveSetting } from '@krapao/staff/contract';
import { addStaff, approveLatest, type TestStaff } from '@krapao/staff/testing';
import { addApprovedAccount } from '@krapao/wallet/testing';
import type { Cluster } from './cluster';
import { addPeople, cheapPinHash, type Person } from './cluster/people';
import type { Database } from './database';
import type { Model } from './model/model';
import { openProgramme } from './programme';

export const OPENING = { satang: 500_000, points: 1_000_000 };
export const SURVEY_REWARD = 500;
const COMMUNITIES = 20;
const FRIENDS = 9;
const STORES = 10;
const STAFF = 8;
const PRICES = [9_900, 25_050, 79_999];
const SETTINGS = {
  'pos.dailyLimit': 1_000_000_000,
  'staff.dailyBudget': 5_000_000,
  'ai.freeEndings': 1000,
  // The run's one statement is of its own day.
  'finance.directDays': 0,
  'finance.providerDays': 0,
  // Which order raises a member's level depends on how stories interleave.
  'loyalty.goldMultiplier': 100,
  'loyalty.platinumMultiplier': 100,
  'shop.sellerName': 'บริษัท ทดสอบ จำกัด',
  'shop.sellerAddress': '1 ถนนสีลม กรุงเทพมหานคร 10500',
  'shop.sellerTaxId': '0-1055-99000-01-9',
};

/** In satang. Each comes on top of the amount. */
export type Fees = Record<'transfer' | 'topUp', number>;

export interface Member extends Person {
  payoutAccountId: string;
}

export interface Town {
  /** Any of them may be in several stories at once. */
  members: (Member & { shipAddressId: number })[];
  /** Someone whom no other story knows, so that their balances are certain. */
  newcomer(recommenderId?: string): Promise<Member>;
  staff: TestStaff[];
  stores: { storeId: string; code: string; owner: Member }[];
  /** A verified store that no other story knows. */
  storeOf(owner: Member): Promise<Town['stores'][number]>;
  /** Only newcomers pay it, and a campaign runs there. */
  campaignStore: Town['stores'][number];
  rewardId: number;
  goods: { variantId: number; unitSatang: number }[];
  corpId: number;
  corporateAdmin: Member;
  survey: { id: number; revision: number };
}

export async function populate(
  cluster: Cluster,
  database: Database,
  model: Model,
  fees: Fees,
): Promise<Town> {
  const { db, keys } = cluster;
  const { call } = cluster.anyReplica();
  const pinHash = await cheapPinHash(keys);

  const newcomer: Town['newcomer'] = (recommenderId) =>
    database.transaction(async (tx) => {
      const [person] = (await addPeople(tx, 1, { ...OPENING, pinHash, recommenderId })) as [Person];
      const payoutAccountId = await addApprovedAccount(tx, keys, person);
      model.expect({ reason: 'opening' }, [
        [person.id, 'baht', OPENING.satang],
        [person.id, 'points', OPENING.points],
      ]);
      return { ...person, payoutAccountId };
    });

  const members: Town['members'] = [];
  const recipient = { name: 'ทดสอบ ระบบ', phone: '021234567', label: '', isDefault: true };
  for (let n = 0; n < COMMUNITIES * (1 + FRIENDS); n++) {
    const member = await newcomer(members[n < COMMUNITIES ? -1 : n % COMMUNITIES]?.id);
    const { id } = await call(saveShipAddress, { ...recipient, address: ADDRESS }, member);
    members.push({ ...member, shipAddressId: id });
  }

  const staff: TestStaff[] = [];
  while (staff.length < STAFF)
    staff.push(await addStaff({ db, keys, call }, 'admin', 'finance', 'shop', 'support'));
  const admin = staff[0] as TestStaff;
  const approver = staff[1] as TestStaff;
  const settings = {
    ...SETTINGS,
    'wallet.transferFee': fees.transfer,
    'wallet.topUpFee': fees.topUp,
  };
  for (const [key, value] of Object.entries(settings)) {
    const { awaitsApproval } = await admin.call(saveSetting, { key, value });
    if (awaitsApproval) await approveLatest(approver);
  }

  async function storeOf(owner: Member): Promise<Town['stores'][number]> {
    const storeId = randomUUID();
    const { code } = await database.transaction(async (tx) => {
      await addStore(tx, owner.id, { ...DETAILS, storeId, photoIds: [] });
      return issueStandingQr(tx, await openStore(tx, storeId));
    });
    return { storeId, owner, code };
  }
  const stores: Town['stores'] = [];
  // Half of the owners have a recommender.
  for (const owner of members.slice(COMMUNITIES - STORES / 2, COMMUNITIES + STORES / 2))
    stores.push(await storeOf(owner));
  const campaignStore = await storeOf(await newcomer());
  const rewardId = await openProgramme(admin, approver, campaignStore.storeId);

  const goods: Town['goods'] = [];
  const blank = { th: '', en: '' };
  const name = { th: 'ทดสอบ', en: 'Test' };
  for (const priceSatang of PRICES) {
    const code = `P${priceSatang}`;
    const { id } = await admin.call(saveProduct, {
      code,
      name,
      categoryId: null,
      description: blank,
      warning: null,
      pictureIds: [],
      listed: true,
      variants: [{ sku: code, name: blank, priceSatang, stock: 1_000_000, listed: true }],
    });
    const { variants } = await call(getProduct, { id });
    goods.push(...variants.map((variant) => ({ variantId: variant.id, unitSatang: priceSatang })));
  }

  const corporateAdmin = await newcomer();
  const licence = { name: 'Test', seats: 5, lastDay: '2999-12-31', suspended: false };
  const { corpId } = await admin.call(createLicence, { ...licence, kind: 'company' });
  await admin.call(nameAdmin, { corpId, mobile: corporateAdmin.mobile });
  await call(setDefaultCap, { capHundredths: 1_000_000 }, corporateAdmin);

  await admin.call(saveSurvey, {
    title: name,
    rewardHundredths: SURVEY_REWARD,
    open: true,
    questions: [{ kind: 'rating', text: name, required: true, options: [] }],
  });
  await approveLatest(approver);
  const { survey } = await call(getOpenSurvey, {}, corporateAdmin);
  if (!survey) throw new Error('The survey did not open.');
  return {
    members,
    newcomer,
    staff,
    stores,
    storeOf,
    campaignStore,
    rewardId,
    goods,
    corpId,
    corporateAdmin,
    survey,
  };
}
