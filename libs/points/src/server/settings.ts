import type { Queryable } from '@krapao/db';
import { accountsView } from '@krapao/ledger';
import type { Localized } from '@krapao/protocol';
import { defineSetting } from '@krapao/settings';
import { formatBaht, formatHundredths } from '@krapao/thai';
import { and, eq, isNotNull, sum } from 'drizzle-orm';
import { t } from './texts';

async function effectOnDebt(
  db: Queryable,
  { before, after }: { before: number; after: number },
): Promise<Localized> {
  const [held] = await db
    .select({ hundredths: sum(accountsView.balance).mapWith(Number) })
    .from(accountsView)
    .where(and(eq(accountsView.asset, 'points'), isNotNull(accountsView.ownerId)));
  const hundredths = held?.hundredths ?? 0;
  const points = formatHundredths(hundredths);
  const worthAt = (satang: number): string => formatBaht(Math.round((hundredths * satang) / 100));
  return t('effectOfPointValue', { points, from: worthAt(before), to: worthAt(after) });
}

export const pointsSettings = {
  satangPerPoint: defineSetting({
    key: 'points.value',
    kind: 'hundredths',
    label: t('settings.value'),
    initial: 100,
    range: [1, 1000],
    effect: effectOnDebt,
  }),
  unverified: defineSetting({
    key: 'points.dailyLimitUnverified',
    kind: 'hundredths',
    label: t('settings.dailyLimitUnverified'),
    initial: 50_000,
    range: [0, 500_000],
    public: true,
  }),
  verified: defineSetting({
    key: 'points.dailyLimitVerified',
    kind: 'hundredths',
    label: t('settings.dailyLimitVerified'),
    initial: 5_000_000,
    range: [0, 100_000_000],
    public: true,
  }),
  oldPerDay: defineSetting({
    key: 'points.oldPerDay',
    kind: 'hundredths',
    label: t('settings.oldPerDay'),
    initial: 50_000,
    range: [1, 10_000_000],
  }),
  botPrice: defineSetting({
    key: 'points.botPrice',
    kind: 'hundredths',
    label: t('settings.botPrice'),
    initial: 3_000,
    range: [1, 1_000_000],
  }),
  botDays: defineSetting({
    key: 'points.botDays',
    kind: 'count',
    label: t('settings.botDays'),
    initial: 30,
    range: [1, 366],
  }),
};
