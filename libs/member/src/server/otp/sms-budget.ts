import type { Queryable, Tx } from '@krapao/db';
import { defineSetting, readSetting, readSettings } from '@krapao/settings';
import { alertStaff } from '@krapao/staff/server';
import { bangkokDay } from '@krapao/thai';
import { eq, lt, sql } from 'drizzle-orm';
import { parsePhoneNumberFromString } from 'libphonenumber-js/mobile';
import { memberErrors } from '../../contract';
import { smsDays } from '../schema';
import { t } from '../texts';

export const smsSettings = {
  numbersPerCaller: defineSetting({
    key: 'sms.numbersPerCaller',
    kind: 'count',
    label: t('settings.numbersPerCaller'),
    initial: 3,
    range: [1, 20],
  }),
  countries: defineSetting({
    key: 'sms.countries',
    kind: 'text',
    label: t('settings.countries'),
    initial: 'TH, LA, KH, MM, MY, SG, ID, PH, VN, CN, HK, TW, JP, KR, IN, AU, GB, DE, FR, US, CA',
    accepts: (typed) => /^[A-Z]{2}([\s,]+[A-Z]{2})*$/i.test(typed),
  }),
  dailyBudget: defineSetting({
    key: 'sms.dailyBudget',
    kind: 'count',
    label: t('settings.dailyBudget'),
    initial: 5000,
    range: [2, 1_000_000],
  }),
  memberReserve: defineSetting({
    key: 'sms.memberReserve',
    kind: 'basisPoints',
    label: t('settings.memberReserve'),
    initial: 4000,
    range: [1000, 9000],
  }),
};

/** A satellite or premium number belongs to no country, or is no mobile. */
export async function requireServedCountry(db: Queryable, mobile: string): Promise<void> {
  const abroad = mobile.startsWith('+') ? parsePhoneNumberFromString(mobile) : undefined;
  const country = mobile.startsWith('+') ? abroad?.isValid() && abroad.country : 'TH';
  const served = (await readSetting(db, smsSettings.countries)).toUpperCase().split(/[\s,]+/);
  if (!country || !served.includes(country)) throw memberErrors.refusal('otp_country_unsupported');
}

/** Takes one of the day's messages, for a number that the caller `named` or for a member's `stored` one. */
export async function spendSms(tx: Tx, number: 'named' | 'stored'): Promise<void> {
  const { dailyBudget, memberReserve } = await readSettings(tx, smsSettings);
  const reserve = Math.floor((dailyBudget * memberReserve) / 10_000);
  const lines = { named: dailyBudget - reserve, stored: dailyBudget };
  const day = bangkokDay(tx.now());
  const [spent] = await tx
    .insert(smsDays)
    .values({ day, sent: 1 })
    .onConflictDoUpdate({
      target: smsDays.day,
      set: { sent: sql`${smsDays.sent} + 1` },
      setWhere: lt(smsDays.sent, lines[number]),
    })
    .returning();
  if (!spent) throw memberErrors.refusal('otp_budget_spent');

  // By the count and not by the caller: a member's code may be the one that reaches the line.
  for (const which of ['named', 'stored'] as const) {
    if (spent.sent !== lines[which]) continue;
    const alert = {
      kind: `sms.budget-${which}`,
      subject: `day:${day}`,
      text: t(`alerts.smsBudget.${which}`),
    };
    await alertStaff(tx, { ...alert, roles: ['support'] });
  }
}

export async function returnSms(db: Queryable): Promise<void> {
  await db
    .update(smsDays)
    .set({ sent: sql`greatest(sent - 1, 0)` })
    .where(eq(smsDays.day, bangkokDay(db.now())));
}
