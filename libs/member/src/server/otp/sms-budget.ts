import type { Queryable, Tx } from '@krapao/db';
import { defineSetting, readSetting, readSettings } from '@krapao/settings';
import { alertStaff } from '@krapao/staff/server';
import { bangkokDay } from '@krapao/thai';
import { eq, lt, sql } from 'drizzle-orm';
import { parsePhoneNumberFromString } from 'libphonenumber-js/mobile';
import { memberErrors } from '../../contract';
import { smsDays } from '../schema';

export const smsSettings = {
  numbersPerCaller: defineSetting({
    key: 'sms.numbersPerCaller',
    kind: 'count',
    label: {
      th: 'SMS: จำนวนเบอร์ที่หนึ่งบัญชีขอ OTP ได้ต่อวัน',
      en: 'SMS: numbers that one account may ask a code for in a day',
    },
    initial: 3,
    range: [1, 20],
  }),
  countries: defineSetting({
    key: 'sms.countries',
    kind: 'text',
    label: {
      th: 'SMS: ประเทศที่ส่ง OTP ไปยังเบอร์ใหม่ได้ (รหัส 2 ตัวอักษร คั่นด้วยจุลภาค)',
      en: 'SMS: countries where a new number may get a code (two letters each, between commas)',
    },
    initial: 'TH, LA, KH, MM, MY, SG, ID, PH, VN, CN, HK, TW, JP, KR, IN, AU, GB, DE, FR, US, CA',
    accepts: (typed) => /^[A-Z]{2}([\s,]+[A-Z]{2})*$/i.test(typed),
  }),
  dailyBudget: defineSetting({
    key: 'sms.dailyBudget',
    kind: 'count',
    label: { th: 'SMS: จำนวน OTP ที่ส่งได้ต่อวัน', en: 'SMS: codes that may be sent in a day' },
    initial: 5000,
    range: [2, 1_000_000],
  }),
  memberReserve: defineSetting({
    key: 'sms.memberReserve',
    kind: 'basisPoints',
    label: {
      th: 'SMS: สัดส่วนที่กันไว้สำหรับเบอร์ของสมาชิก (%)',
      en: 'SMS: share of those that is kept for members’ own numbers (%)',
    },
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

const ALERTS = {
  named: {
    th: 'OTP สำหรับเบอร์ใหม่ของวันนี้หมดแล้ว จึงสมัครสมาชิกไม่ได้จนถึงเที่ยงคืน กรุณาตรวจสอบการใช้ผิดปกติ หรือเพิ่ม sms.dailyBudget',
    en: 'Today’s codes for new numbers are used up, so nobody can join until midnight. Look for abuse, or raise sms.dailyBudget.',
  },
  stored: {
    th: 'OTP ของวันนี้หมดแล้ว รวมถึงส่วนที่กันไว้สำหรับสมาชิก กรุณาเพิ่ม sms.dailyBudget',
    en: 'Today’s codes are used up, members’ reserve included. Raise sms.dailyBudget.',
  },
};

/** Takes one of the day's messages, for a number that the caller `named` or for a member's `stored` one. */
export async function spendSms(tx: Tx, number: keyof typeof ALERTS): Promise<void> {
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
    const alert = { kind: `sms.budget-${which}`, subject: `day:${day}`, text: ALERTS[which] };
    await alertStaff(tx, { ...alert, roles: ['support'] });
  }
}

export async function returnSms(db: Queryable): Promise<void> {
  await db
    .update(smsDays)
    .set({ sent: sql`greatest(sent - 1, 0)` })
    .where(eq(smsDays.day, bangkokDay(db.now())));
}
