import { onlyRow, type Queryable } from '@krapao/db';
import { hasReachedAge, type Member } from '@krapao/member/server';
import { readSettings } from '@krapao/settings';
import { bangkokDay } from '@krapao/thai';
import type { CarePorts } from '../ports';
import { limitSettings } from '../settings';

export type LimitTerms = Record<keyof typeof limitSettings, number>;

export interface Today {
  terms: LimitTerms;
  /** The limit that the member chose. */
  own: number | null;
  spent: number;
  /** What open claims still want from each of their accounts, and whether that is a store's balance. */
  owed: { accountId: number; shortfall: number; isStores: boolean }[];
}

// One statement of look-ups by key, since every payment asks it.
const TODAY = `
  select (select satang from care.limits where member_id = $1) as own,
    coalesce((select satang from care.days where member_id = $1 and day = $2), 0) as spent,
    (select coalesce(json_agg(json_build_object('accountId', account_id, 'shortfall', shortfall,
       'isStores', (select name = 'store-balance' from ledger.accounts_view where id = account_id))), '[]')
     from care.claims where respondent_id = $1 and shortfall > 0
       and (holds_until is null or holds_until > $3)) as owed`;

export async function readToday(db: Queryable, memberId: string): Promise<Today> {
  const values = [memberId, bangkokDay(db.now()), db.now()];
  const today = onlyRow(await db.query<Omit<Today, 'terms'>>(TODAY, values));
  return { ...today, terms: await readSettings(db, limitSettings) };
}

interface Question {
  member: Member;
  terms: LimitTerms;
  isWithdrawal?: boolean;
}

/** The most that may leave in a day, by verification, age and risk rating. */
export async function ceilingOf(
  db: Queryable,
  { isHighRisk }: CarePorts,
  { member, terms, isWithdrawal }: Question,
): Promise<number> {
  // One whose document has expired can still take their money out in a reasonable time.
  if (member.tier !== 'verified')
    return isWithdrawal && member.identityProvedAt ? terms.restricted : terms.unverified;
  const isVulnerable =
    !hasReachedAge(member, terms.youngUnder, db.now()) ||
    hasReachedAge(member, terms.oldOver + 1, db.now());
  return isVulnerable || (await isHighRisk?.(db, member.id)) ? terms.restricted : terms.standard;
}

export interface Allowance {
  terms: LimitTerms;
  ceiling: number;
  limit: number;
  spent: number;
}

export async function readAllowance(
  db: Queryable,
  ports: CarePorts,
  member: Member,
  isWithdrawal = false,
): Promise<Allowance> {
  const { terms, own, spent } = await readToday(db, member.id);
  const ceiling = await ceilingOf(db, ports, { member, terms, isWithdrawal });
  return { terms, ceiling, spent, limit: Math.min(own ?? ceiling, ceiling) };
}
