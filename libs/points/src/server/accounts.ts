import type { Queryable } from '@krapao/db';
import { accountsView, commonAccounts, openAccount, type Party } from '@krapao/ledger';
import { maskedName, requireMember, type Member } from '@krapao/member/server';
import type { PointsSource } from '@krapao/payments/server';
import { readSetting } from '@krapao/settings';
import { maskNumber } from '@krapao/thai';
import { and, eq } from 'drizzle-orm';
import { pointsSettings } from './settings';
import { t } from './texts';

export const OPERATOR: Party = { name: t('operator') };
export const OLD_SYSTEM: Party = { name: t('oldSystem') };

export function partyOf(member: Member): Party {
  return { name: maskedName(member), number: maskNumber(member.id) };
}

/** Every member has one, opened on first use. Old-system points wait in a second, `old`. */
export function walletOf(db: Queryable, memberId: string): Promise<number> {
  return openAccount(db, { ownerId: memberId, asset: 'points', name: commonAccounts.wallet });
}

export async function findAccount(
  db: Queryable,
  memberId: string,
  name: 'wallet' | 'old' | 'promo',
): Promise<typeof accountsView.$inferSelect | undefined> {
  const [account] = await db
    .select()
    .from(accountsView)
    .where(
      and(
        eq(accountsView.ownerId, memberId),
        eq(accountsView.asset, 'points'),
        eq(accountsView.name, name),
      ),
    );
  return account;
}

export function readSatangPerPoint(db: Queryable): Promise<number> {
  return readSetting(db, pointsSettings.satangPerPoint);
}

export const pointsSource: PointsSource = async (db, memberId) => {
  const member = await requireMember(db, memberId);
  const satangPerPoint = await readSatangPerPoint(db);
  if (member.status === 'deleted') return { satangPerPoint };
  return { satangPerPoint, account: { id: await walletOf(db, memberId), party: partyOf(member) } };
};
