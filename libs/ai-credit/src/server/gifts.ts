import type { Queryable, Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import {
  lockMember,
  membershipsOf,
  membersView,
  requireActive,
  requireMember,
  type Member,
} from '@krapao/member/server';
import { readSetting } from '@krapao/settings';
import { parseMobile, startOfBangkokDay } from '@krapao/thai';
import { and, eq, inArray, lt } from 'drizzle-orm';
import { creditErrors, type Credit } from '../contract';
import { grant, lockCredit } from './accounts';
import { reasons } from './ledger-terms';
import { claims } from './schema';
import { creditSettings } from './settings';

const WELCOME_FROM = startOfBangkokDay('2024-06-16');

type Gift = (typeof claims.$inferSelect)['gift'];

/** Across the person's deleted memberships too. It is exact while the member is locked. */
export async function hasClaimed(
  db: Queryable,
  keys: Keys,
  member: Member,
  gift: Gift,
): Promise<boolean> {
  const theirs = inArray(claims.memberId, membershipsOf(db, keys, member));
  return (await db.$count(claims, and(eq(claims.gift, gift), theirs))) > 0;
}

export async function welcomeState(
  db: Queryable,
  keys: Keys,
  member: Member,
): Promise<Credit['welcome']['state']> {
  if (await hasClaimed(db, keys, member, 'welcome')) return 'claimed';
  const earlier = and(
    inArray(membersView.id, membershipsOf(db, keys, member)),
    lt(membersView.registeredAt, WELCOME_FROM),
  );
  if ((await db.$count(membersView, earlier)) > 0) return 'too_early';
  // A Thai SIM is registered to an ID. A foreign number can be rented by the hundred.
  return member.tier === 'verified' || parseMobile(member.mobile) ? 'open' : 'unverified';
}

export async function canClaimWelcome(
  db: Queryable,
  keys: Keys,
  memberId: string,
): Promise<boolean> {
  return (await welcomeState(db, keys, await requireMember(db, memberId))) === 'open';
}

export async function giveWelcome(tx: Tx, keys: Keys, memberId: string): Promise<number> {
  const wallet = await lockCredit(tx, memberId, 'wallet');
  const member = await lockMember(tx, memberId);
  requireActive(member);
  const state = await welcomeState(tx, keys, member);
  if (state !== 'open') throw creditErrors.refusal(`welcome_${state}`);

  const amount = await readSetting(tx, creditSettings.welcome);
  await tx.insert(claims).values({ memberId, gift: 'welcome', at: tx.now() });
  await grant(tx, wallet, amount, reasons.welcome);
  return amount;
}
