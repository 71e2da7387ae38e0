import { onlyRow, type Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { openAccount, post, systemAccount } from '@krapao/ledger';
import { setPin, startSession } from '@krapao/member/server';
import { members, secrets } from '@krapao/member/server/schema';
import { issueCard } from '@krapao/wallet/testing';
import { hash } from '@node-rs/argon2';
import { eq } from 'drizzle-orm';

export const PIN = '258046';

export interface Person {
  id: string;
  mobile: string;
  token: string;
  cardNo: string;
  cardAccountId: number;
  pointsAccountId: number;
  recommenderId?: string;
}

export interface Opening {
  pinHash: string;
  satang: number;
  points: number;
  recommenderId?: string;
}

let made = 0;

async function addMember(tx: Tx, recommenderId?: string): Promise<{ id: string; mobile: string }> {
  const number = String(++made).padStart(6, '0');
  const id = `9000000${number}`;
  const mobile = `0890${number}`;
  await tx.insert(members).values({
    id,
    mobile,
    promotionCode: number,
    lineUserId: `U${mobile}`,
    recommenderId,
    firstNameTh: 'ทดสอบ',
    lastNameTh: 'ระบบ',
    firstNameEn: 'Test',
    lastNameEn: 'Member',
    tier: 'verified',
    nationality: 'TH',
    gender: 'F',
    birthDate: '1990-02-01',
    registeredAt: tx.now(),
    identityProvedAt: tx.now(),
  });
  return { id, mobile };
}

/** As the product hashes `PIN`. */
export async function productionPinHash(tx: Tx, keys: Keys): Promise<string> {
  const { id } = await addMember(tx);
  await setPin(tx, keys, id, PIN);
  return onlyRow(await tx.select().from(secrets).where(eq(secrets.memberId, id))).hash;
}

/** A check takes its strength from the hash, so this leaves the cores to what is being tested. */
export function cheapPinHash(keys: Keys): Promise<string> {
  return hash(PIN, { memoryCost: 8, timeCost: 1, secret: keys.derive('pepper') });
}

/** Verified members who are logged in. Each gets their card money and points in one journal. */
export async function addPeople(tx: Tx, count: number, opening: Opening): Promise<Person[]> {
  const { pinHash, satang, points, recommenderId } = opening;
  const baht = await systemAccount(tx, 'baht', 'opening');
  const issued = await systemAccount(tx, 'points', 'opening');
  const people: Person[] = [];
  while (people.length < count) {
    const { id, mobile } = await addMember(tx, recommenderId);
    await tx.insert(secrets).values({ memberId: id, kind: 'pin', hash: pinHash });
    const { cardNo, accountId: cardAccountId } = await issueCard(tx, id);
    const pointsAccountId = await openAccount(tx, { ownerId: id, asset: 'points', name: 'wallet' });
    const moves = [
      { from: baht, to: cardAccountId, amount: satang },
      { from: issued, to: pointsAccountId, amount: points },
    ];
    await post(tx, { reason: 'opening', moves });
    const token = await startSession(tx, id);
    people.push({ id, mobile, token, cardNo, cardAccountId, pointsAccountId, recommenderId });
  }
  return people;
}
