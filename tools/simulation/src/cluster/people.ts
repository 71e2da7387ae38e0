import type { Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { openAccount, post, systemAccount } from '@krapao/ledger';
import { testAccount, testReason } from '@krapao/ledger/testing';
import { hashSecret, startSession } from '@krapao/member/server';
import { issueCard } from '@krapao/wallet/testing';
import { hash } from '@node-rs/argon2';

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

// Planted rows, since `createMember` would spend most of a run's start on hashing PINs.
const ADD_MEMBER = `
  insert into member.members (id, mobile, promotion_code, line_user_id, recommender_id,
    registered_at, identity_proved_at, first_name_th, last_name_th, first_name_en, last_name_en,
    tier, nationality, gender, birth_date)
  values ($1, $2, $3, $4, $5, $6, $6, 'ทดสอบ', 'ระบบ', 'Test', 'Member', 'verified', 'TH', 'F', '1990-02-01')`;
const ADD_PIN = `insert into member.secrets (member_id, kind, hash) values ($1, 'pin', $2)`;

let made = 0;

async function addMember(tx: Tx, recommenderId?: string): Promise<{ id: string; mobile: string }> {
  const number = String(++made).padStart(6, '0');
  const id = `9000000${number}`;
  const mobile = `0890${number}`;
  await tx.query(ADD_MEMBER, [id, mobile, number, `U${mobile}`, recommenderId ?? null, tx.now()]);
  return { id, mobile };
}

/** As the product hashes `PIN`. */
export async function productionPinHash(keys: Keys): Promise<string> {
  return (await hashSecret(keys, PIN)).hash;
}

/** A check takes its strength from the hash, so this leaves the cores to what is being tested. */
export function cheapPinHash(keys: Keys): Promise<string> {
  return hash(PIN, { memoryCost: 8, timeCost: 1, secret: keys.derive('pepper') });
}

/** Verified members who are logged in. Each gets their card money and points in one journal. */
export async function addPeople(tx: Tx, count: number, opening: Opening): Promise<Person[]> {
  const { pinHash, satang, points, recommenderId } = opening;
  const baht = await systemAccount(tx, 'baht', testAccount('opening'));
  const issued = await systemAccount(tx, 'points', testAccount('opening'));
  const people: Person[] = [];
  while (people.length < count) {
    const { id, mobile } = await addMember(tx, recommenderId);
    await tx.query(ADD_PIN, [id, pinHash]);
    const { cardNo, accountId: cardAccountId } = await issueCard(tx, id);
    const pointsAccountId = await openAccount(tx, {
      ownerId: id,
      asset: 'points',
      name: testAccount('wallet'),
    });
    const moves = [
      { from: baht, to: cardAccountId, amount: satang },
      { from: issued, to: pointsAccountId, amount: points },
    ];
    await post(tx, { reason: testReason('opening'), moves });
    const token = await startSession(tx, id);
    people.push({ id, mobile, token, cardNo, cardAccountId, pointsAccountId, recommenderId });
  }
  return people;
}
