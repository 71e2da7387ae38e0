import { onlyRow, type Queryable } from '@krapao/db';
import type { CallOutput } from '@krapao/protocol';
import { readSetting } from '@krapao/settings';
import { addMs, DAY_MS } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import type { estimateCampaign } from '../../contract/campaigns';
import { isPaymentTrigger, type Trigger } from '../../contract/campaigns';
import { asOfTime, findAudience, inAudience } from '../audiences/audience-sql';
import { type Context, readPointsTerms } from '../context';
import { coupons } from '../coupons/schema';
import { requireRow } from '../require-row';
import { loyaltySettings } from '../settings';
import { type Statement, statementOn } from '../statement';
import { costOf } from './award';
import { birthdaysOn } from './occasions';
import { AT_ITS_PLACE_AND_TIME, categoriesOf, countedSatang } from './sale-sql';
import type { Campaign } from './schema';

type Estimate = CallOutput<typeof estimateCampaign>;

const DAYS = 30;

/** Of one fixed prize. */
export async function unitCostOf(
  db: Queryable,
  context: Context,
  { couponId, pointsHundredths }: Pick<Campaign, 'couponId' | 'pointsHundredths'>,
): Promise<number> {
  if (couponId)
    return requireRow(await db.select().from(coupons).where(eq(coupons.id, couponId))).valueSatang;
  return costOf(pointsHundredths ?? 0, (await readPointsTerms(db, context)).satangPerPoint);
}

/** A row for each member who would have set it off: how often, and the satang of their own bonuses. */
async function triggeredBy(
  db: Queryable,
  statement: Statement,
  context: Context,
  campaign: Campaign,
): Promise<string> {
  const { bind } = statement;
  const audience = await findAudience(db, campaign.audienceId);
  const since = (): string => bind(addMs(db.now(), -DAYS * DAY_MS), 'timestamptz');

  if (!isPaymentTrigger(campaign.trigger)) {
    const days = Array.from({ length: DAYS }, (_, ago) =>
      birthdaysOn(addMs(db.now(), -ago * DAY_MS)),
    ).flat();
    const tests: Partial<Record<Trigger, () => string>> = {
      joining: () => `m.registered_at >= ${since()}`,
      verifying: () => `m.identity_proved_at >= ${since()}`,
      birthday: () => `substr(m.birth_date, 6) = any(${bind(days, 'text[]')})`,
    };
    const isIn = inAudience(statement, context, audience, asOfTime(statement, db.now()));
    return `select 1 as times, 0 as bonus from member.members_view m where ${tests[campaign.trigger]?.() ?? 'true'} and ${isIn}`;
  }

  const rates: Record<string, number> = {};
  for (const category of categoriesOf(campaign.trigger)) {
    const { cashbackBasisPoints } = await readPointsTerms(db, context, category);
    for (const kind of context.payments.kindsOf(category)) rates[kind] = cashbackBasisPoints;
  }
  const rateBySeller = bind(JSON.stringify(rates), 'text::jsonb');
  return `select count(*) as times, sum(sale.satang * sale.rate / 10000) as bonus from (
      select p.member_id, p.settled_at, c.min_satang, ${countedSatang(context)} as satang, (${rateBySeller} ->> p.seller)::numeric as rate
      from loyalty.campaigns c join payments.payments_view p on p.opened_at >= ${since()} and p.settled_at is not null
      where c.id = ${bind(campaign.id, 'bigint')} and ${rateBySeller} ? p.seller and ${AT_ITS_PLACE_AND_TIME}) sale
    join member.members_view m on m.id = sale.member_id
    where sale.satang >= greatest(sale.min_satang, 1) and ${inAudience(statement, context, audience, () => 'sale.settled_at')}
    group by m.id`;
}

/** With the cap and the holdout, and without the budget. Levels are as they are today. */
export async function estimate(
  db: Queryable,
  context: Context,
  campaign: Campaign,
): Promise<Estimate> {
  const statement = statementOn(db);
  const figure = (value: number): string => statement.bind(value, 'numeric');
  const unit = await unitCostOf(db, context, campaign);
  const cap = campaign.couponId
    ? campaign.capSatang - (campaign.capSatang % unit)
    : campaign.capSatang;
  const cost = campaign.multiplier
    ? `bonus * ${figure(campaign.multiplier - 100)} / 100`
    : `floor(times / ${figure(campaign.everyNth ?? 1)}) * ${figure(unit)}`;
  const all = onlyRow(
    await statement.run<{ members: number; satang: number }>(
      `select count(*)::int as members, coalesce(sum(least(${cost}, ${figure(cap)})), 0)::bigint as satang
       from (${await triggeredBy(db, statement, context, campaign)}) triggered`,
    ),
  );
  const rewarded = campaign.holdsOut
    ? 1 - (await readSetting(db, loyaltySettings.holdout)) / 10_000
    : 1;
  return {
    members: Math.round(all.members * rewarded),
    costSatang: Math.round(all.satang * rewarded),
  };
}
