import type { Queryable } from '@krapao/db';
import { beforeCursor, toPage } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { entriesView, journalsView, type Account } from '@krapao/ledger';
import { quotaMb } from '@krapao/media/server';
import { requireMember } from '@krapao/member/server';
import type { Page } from '@krapao/protocol';
import { readSettings } from '@krapao/settings';
import { and, desc, eq, inArray } from 'drizzle-orm';
import type { Credit, CreditEntry } from '../contract';
import { creditAccounts, usableAccounts } from './accounts';
import { hasClaimed, welcomeState } from './gifts';
import { buyFromOf, proUntil } from './pro/plan';
import { plans } from './schema';
import { readPrices } from './sell';
import { creditSettings } from './settings';

export const sumOf = (accounts: Account[], field: 'available' | 'held'): number =>
  accounts.reduce((sum, account) => sum + account[field], 0);

export async function readCredit(
  db: Queryable,
  keys: Keys,
  memberId: string,
): Promise<Omit<Credit, 'corporateHundredths'>> {
  const member = await requireMember(db, memberId);
  const terms = await readSettings(db, { ...creditSettings, quotaMb });
  const { satangPerCredit, proSatang } = await readPrices(db);
  const usable = await usableAccounts(db, memberId);
  const until = await proUntil(db, memberId);
  const renewing = and(eq(plans.memberId, memberId), eq(plans.autoRenew, true));
  return {
    availableHundredths: sumOf(usable, 'available'),
    proHundredths: usable.find(({ name }) => name === 'pro')?.available ?? 0,
    heldHundredths: sumOf(usable, 'held'),
    satangPerCredit,
    welcome: { amount: terms.welcome, state: await welcomeState(db, keys, member) },
    pro: {
      until: until?.toISOString() ?? null,
      buyFrom: until && buyFromOf(until) > db.now() ? buyFromOf(until).toISOString() : null,
      autoRenew: (await db.$count(plans, renewing)) > 0,
      trialWaits: member.tier !== 'verified',
      trialOpen: !(await hasClaimed(db, keys, member, 'trial')),
      priceSatang: proSatang,
      credit: terms.proCredit,
      storageMb: terms.proStorageMb,
    },
    freeStorageMb: terms.quotaMb,
  };
}

export async function readCreditAfter(
  db: Queryable,
  memberId: string,
  paymentId: string,
): Promise<number | null> {
  const ids = Object.values(await creditAccounts(db, memberId)).map(({ id }) => id);
  const [delivery] = await db
    .select({ id: entriesView.id })
    .from(entriesView)
    .innerJoin(journalsView, eq(journalsView.id, entriesView.journalId))
    .where(
      and(inArray(entriesView.accountId, ids), eq(journalsView.source, `payment:${paymentId}`)),
    )
    .limit(1);
  // Read second, so that it cannot be from before the delivery.
  return delivery ? sumOf(await usableAccounts(db, memberId), 'available') : null;
}

export async function readHistory(
  db: Queryable,
  memberId: string,
  limit: number,
  cursor?: string,
): Promise<Page<CreditEntry>> {
  const ids = Object.values(await creditAccounts(db, memberId)).map(({ id }) => id);
  const rows = await db
    .select({
      id: entriesView.id,
      at: entriesView.at,
      reason: entriesView.reason,
      amount: entriesView.amount,
      details: journalsView.details,
    })
    .from(entriesView)
    .innerJoin(journalsView, eq(journalsView.id, entriesView.journalId))
    .where(and(inArray(entriesView.accountId, ids), beforeCursor(entriesView.id, cursor)))
    .orderBy(desc(entriesView.id))
    .limit(limit + 1);
  const items = rows.map(({ id, at, reason, amount, details }) => ({
    id,
    at: at.toISOString(),
    reason: reason as CreditEntry['reason'],
    amountHundredths: amount,
    tool: reason === 'ai_use' ? details.to?.name : undefined,
  }));
  return toPage(items, limit, ({ id }) => id);
}
