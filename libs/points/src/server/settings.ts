import type { Queryable } from '@krapao/db';
import { accountsView } from '@krapao/ledger';
import type { Localized } from '@krapao/protocol';
import { defineSetting } from '@krapao/settings';
import { formatBaht, formatHundredths } from '@krapao/thai';
import { and, eq, isNotNull, sum } from 'drizzle-orm';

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
  const [from, to] = [before, after].map((satang) =>
    formatBaht(Math.round((hundredths * satang) / 100)),
  );
  return {
    th: `สมาชิกถืออยู่ ${points} พอยต์ มูลค่ารวมจะเปลี่ยนจาก ${from} เป็น ${to}`,
    en: `Members hold ${points} points, whose worth goes from ${from} to ${to}.`,
  };
}

export const pointsSettings = {
  satangPerPoint: defineSetting({
    key: 'points.value',
    kind: 'hundredths',
    label: { th: 'มูลค่าของ 1 พอยต์ (บาท)', en: 'Value of 1 point (baht)' },
    initial: 100,
    range: [1, 1000],
    effect: effectOnDebt,
  }),
  unverified: defineSetting({
    key: 'points.dailyLimitUnverified',
    kind: 'hundredths',
    label: {
      th: 'พอยต์ที่โอนและรับได้ต่อวัน ก่อนยืนยันตัวตน',
      en: 'Points sent and received a day, before verification',
    },
    initial: 50_000,
    range: [0, 500_000],
    public: true,
  }),
  verified: defineSetting({
    key: 'points.dailyLimitVerified',
    kind: 'hundredths',
    label: {
      th: 'พอยต์ที่โอนและรับได้ต่อวัน หลังยืนยันตัวตน',
      en: 'Points sent and received a day, once verified',
    },
    initial: 5_000_000,
    range: [0, 100_000_000],
    public: true,
  }),
  oldPerDay: defineSetting({
    key: 'points.oldPerDay',
    kind: 'hundredths',
    label: { th: 'พอยต์ระบบเดิมที่ใช้ได้เพิ่มต่อวัน', en: 'Old-system points that become usable a day' },
    initial: 50_000,
    range: [1, 10_000_000],
  }),
  botPrice: defineSetting({
    key: 'points.botPrice',
    kind: 'hundredths',
    label: { th: 'ราคาบอท (พอยต์)', en: 'Price of a bot (points)' },
    initial: 3_000,
    range: [1, 1_000_000],
  }),
  botDays: defineSetting({
    key: 'points.botDays',
    kind: 'count',
    label: { th: 'อายุบอท (วัน)', en: 'Term of a bot (days)' },
    initial: 30,
    range: [1, 366],
  }),
};
