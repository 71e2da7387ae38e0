import type { Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { alertStaff } from '@krapao/staff/server';
import { dateText } from '@krapao/texts';
import { bangkokDay, formatBaht } from '@krapao/thai';
import { and, gt, gte, or, sql, sum } from 'drizzle-orm';
import type { DayRange, FloatDay } from '../../contract';
import { changeOf, owedAccounts, readFlows } from '../books/flows';
import { addDays, daysBetween, startOf } from '../days';
import { sumOf } from '../sum';
import { t } from '../texts';
import { isUnmatched, lockBank, readCovered, readTransitDays } from './items';
import { matchOpen } from './match';
import { bankItems, bankLines } from './schema';

const USUAL_DAYS = 31;
const MOST_DAYS = 366;
const STALE_AFTER_DAYS = 5;

const later = (a: string, b: string): string => (a > b ? a : b);

/**
 * A receipt is in transit until the bank shows it, but only for as long as it may take: a missing one
 * is no cover. A payout counts against us until the bank shows it, however late that is.
 */
async function readTransit(
  tx: Tx,
  from: string,
  firstCovered: string,
): Promise<(day: string) => number> {
  const isOut = sql<boolean>`${bankItems.amountSatang} < 0`;
  const groups = await tx
    .select({
      day: bankItems.day,
      account: bankItems.account,
      bankedOn: bankItems.bankedOn,
      satang: sum(bankItems.amountSatang).mapWith(Number),
    })
    .from(bankItems)
    .where(or(gt(bankItems.bankedOn, from), and(isUnmatched, gte(bankItems.day, firstCovered))))
    .groupBy(bankItems.day, bankItems.account, bankItems.bankedOn, isOut);
  const transitDaysOf = await readTransitDays(tx);
  return (day) =>
    sumOf(groups, ({ bankedOn, satang, ...item }) => {
      const isOnItsWay = bankedOn
        ? bankedOn > day
        : satang < 0 || daysBetween(item.day, day) < transitDaysOf(item.account);
      return item.day <= day && isOnItsWay ? satang : 0;
    });
}

/** For the days of the range that statements cover, newest first. */
export async function floatProof(tx: Tx, asked: Partial<DayRange> = {}): Promise<FloatDay[]> {
  const covered = await readCovered(tx);
  if (!covered) return [];
  const to = asked.to && asked.to < covered.to ? asked.to : covered.to;
  const from = [
    asked.from ?? addDays(to, 1 - USUAL_DAYS),
    addDays(to, 1 - MOST_DAYS),
    covered.from,
  ].reduce(later);

  const isOwed = owedAccounts();
  const flows = (await readFlows(tx, { from, to })).filter(({ asset }) => asset === 'baht');
  const banked = await tx
    .select({
      day: bankLines.day,
      satang: sum(bankLines.amountSatang).mapWith(Number),
      fees: sum(bankLines.feeSatang).mapWith(Number),
    })
    .from(bankLines)
    .groupBy(bankLines.day);
  const transitOn = await readTransit(tx, from, covered.from);

  return Array.from({ length: Math.max(0, daysBetween(from, to) + 1) }, (_, back) => {
    const day = addDays(to, -back);
    const bankSatang =
      covered.openingSatang + sumOf(banked, (one) => (one.day <= day ? one.satang : 0));
    const transitSatang = transitOn(day);
    const owedSatang = sumOf(flows, (flow) => (flow.day <= day ? changeOf(flow, isOwed) : 0));
    const feesSatang = banked.find((one) => one.day === day)?.fees ?? 0;
    return {
      day,
      bankSatang,
      transitSatang,
      owedSatang,
      feesSatang,
      surplusSatang: bankSatang + transitSatang - owedSatang,
    };
  });
}

/** Matches what is open, and alerts on the latest day from `since` that falls short, and on statements that have stopped. */
export async function proveFloat(tx: Tx, keys: Keys, since?: string): Promise<void> {
  await lockBank(tx);
  await matchOpen(tx, keys);
  const days = await floatProof(tx, { from: since });
  const [latest] = days;
  if (!latest) return;
  const short = (since ? days : [latest]).find(({ surplusSatang }) => surplusSatang < 0);
  if (short) {
    const text = t('alerts.shortfall', {
      day: dateText(startOf(short.day)),
      amount: formatBaht(-short.surplusSatang),
    });
    await alertStaff(tx, {
      kind: 'finance.shortfall',
      subject: `day:${short.day}`,
      text,
      roles: ['finance'],
    });
  }
  if (since || daysBetween(latest.day, bangkokDay(tx.now())) <= STALE_AFTER_DAYS) return;
  const text = t('alerts.noStatement', { day: dateText(startOf(latest.day)) });
  await alertStaff(tx, { kind: 'finance.no-statement', subject: 'bank', text, roles: ['finance'] });
}
