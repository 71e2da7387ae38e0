import { onlyRow, type Queryable } from '@krapao/db';
import { eq, inArray } from 'drizzle-orm';
import type { Campaign } from '../campaigns/schema';
import { type Context, spendSellers } from '../context';
import { NET_SPEND } from '../levels/levels';
import { requireRow } from '../require-row';
import { type Statement, statementOn } from '../statement';
import { audiences, type Audience } from './schema';

type Selection = Pick<Audience, 'filter'> & { id?: number };

/** Whether the member `m` is in an audience, going by what they bought before the SQL time `asOf`. */
export function inAudience(
  { bind }: Statement,
  context: Context,
  audience: Selection | undefined,
  asOf: () => string,
): string {
  const tests = [`m.status = 'active'`];
  if (audience?.filter === null)
    tests.push(
      `exists (select from loyalty.list_members where audience_id = ${bind(audience.id, 'bigint')} and member_id = m.id)`,
    );

  const filter = audience?.filter ?? {};
  const daysAgo = (days: number): string =>
    `${asOf()} - make_interval(days => ${bind(days, 'int')})`;
  const purchases =
    (): string => `payments.payments_view p where p.member_id = m.id and p.settled_at < ${asOf()}
    and p.seller = any(${bind(spendSellers(context), 'text[]')}) and p.refunded_satang < p.amount_satang`;
  const boughtWithin = (days: number): string =>
    `exists (select from ${purchases()} and p.settled_at > ${daysAgo(days)})`;
  const spend = (): string =>
    `(select coalesce(sum(${NET_SPEND}), 0) from ${purchases()} and p.settled_at > ${daysAgo(365)})`;

  if (filter.levels?.length)
    tests.push(
      `coalesce((select level from loyalty.standings where member_id = m.id), 0) = any(${bind(filter.levels, 'int[]')})`,
    );
  if (filter.verified !== undefined)
    tests.push(`(m.tier = 'verified') = ${bind(filter.verified, 'boolean')}`);
  if (filter.birthMonth)
    tests.push(
      `substr(m.birth_date, 6, 2) = ${bind(String(filter.birthMonth).padStart(2, '0'), 'text')}`,
    );
  if (filter.joinedWithinDays) tests.push(`m.registered_at > ${daysAgo(filter.joinedWithinDays)}`);
  if (filter.joinedOverDays) tests.push(`m.registered_at <= ${daysAgo(filter.joinedOverDays)}`);
  if (filter.boughtWithinDays) tests.push(boughtWithin(filter.boughtWithinDays));
  if (filter.lapsedDays)
    tests.push(`exists (select from ${purchases()})`, `not ${boughtWithin(filter.lapsedDays)}`);
  if (filter.minSpendSatang) tests.push(`${spend()} >= ${bind(filter.minSpendSatang, 'bigint')}`);
  if (filter.maxSpendSatang !== undefined)
    tests.push(`${spend()} <= ${bind(filter.maxSpendSatang, 'bigint')}`);
  return `(${tests.join(' and ')})`;
}

export const asOfTime =
  ({ bind }: Statement, time: Date): (() => string) =>
  () =>
    bind(time, 'timestamptz');

/** Null stands for every member. */
export async function findAudience(
  db: Queryable,
  id: number | null,
): Promise<Audience | undefined> {
  return id === null
    ? undefined
    : requireRow(await db.select().from(audiences).where(eq(audiences.id, id)));
}

export async function countMembers(
  db: Queryable,
  context: Context,
  audience: Selection | undefined,
): Promise<number> {
  const statement = statementOn(db);
  const isIn = inAudience(statement, context, audience, asOfTime(statement, db.now()));
  return onlyRow(
    await statement.run<{ members: number }>(
      `select count(*)::int as members from member.members_view m where ${isIn}`,
    ),
  ).members;
}

/** Those of the campaigns whose audience has the member. */
export async function aimedAt<Aimed extends Pick<Campaign, 'audienceId'>>(
  db: Queryable,
  context: Context,
  { memberId, at }: { memberId: string; at: Date },
  candidates: Aimed[],
): Promise<Aimed[]> {
  if (candidates.length === 0) return [];
  const ids = [...new Set(candidates.flatMap(({ audienceId }) => audienceId ?? []))];
  const named =
    ids.length > 0 ? await db.select().from(audiences).where(inArray(audiences.id, ids)) : [];
  const asked = [undefined, ...named];
  const statement = statementOn(db);
  const tests = asked.map((audience) =>
    inAudience(statement, context, audience, asOfTime(statement, at)),
  );
  const { answers } = onlyRow(
    await statement.run<{ answers: boolean[] }>(
      `select json_build_array(variadic array[${tests.join(', ')}]) as answers from member.members_view m where m.id = ${statement.bind(memberId, 'text')}`,
    ),
  );
  const theirs = new Set(
    asked.flatMap((audience, index) => (answers[index] ? [audience?.id ?? null] : [])),
  );
  return candidates.filter(({ audienceId }) => theirs.has(audienceId));
}
