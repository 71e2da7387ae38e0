import { serverNow } from '@krapao/api-client';
import {
  addMs,
  bangkokDay,
  DAY_MS,
  formatHundredths,
  parseAmount,
  parseAmountOrZero,
  parseWhole,
} from '@krapao/thai';
import { type CampaignTerms, isPaymentTrigger, STORE_TRIGGERS } from '../../contract/campaigns';
import { unlessEmpty } from '../parts/fields';

type Typed<Value> = Value extends number ? string : Value extends number[] ? string[] : Value;

/** A campaign as its form holds it, with every figure as text. */
export type CampaignValues = {
  [Key in keyof CampaignTerms]: Typed<NonNullable<CampaignTerms[Key]>>;
};

export const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'] as const;

const amountText = (hundredths?: number | null): string =>
  hundredths ? formatHundredths(hundredths) : '';

export function valuesOf(campaign: Partial<CampaignTerms> = {}): CampaignValues {
  const { weekdays = [1, 2, 3, 4, 5, 6, 7], categoryIds = [] } = campaign;
  return {
    name: { th: '', en: '' },
    details: { th: '', en: '' },
    trigger: 'any_purchase',
    prize: 'points',
    firstDay: bangkokDay(serverNow()),
    lastDay: bangkokDay(addMs(serverNow(), 30 * DAY_MS)),
    fromTime: '00:00',
    untilTime: '00:00',
    storeIds: [],
    holdsOut: true,
    ...campaign,
    weekdays: weekdays.map(String),
    categoryIds: categoryIds.map(String),
    everyNth: String(campaign.everyNth ?? 10),
    audienceId: String(campaign.audienceId ?? ''),
    couponId: String(campaign.couponId ?? ''),
    multiplier: String((campaign.multiplier ?? 200) / 100),
    minSatang: amountText(campaign.minSatang),
    pointsHundredths: amountText(campaign.pointsHundredths),
    capSatang: amountText(campaign.capSatang),
    budgetSatang: amountText(campaign.budgetSatang),
  };
}

/** What the chosen trigger or prize does not use is left out, though the form keeps it. */
export function termsOf(typed: CampaignValues): CampaignTerms {
  const { trigger, prize } = typed;
  const usual = valuesOf();
  const { weekdays, fromTime, untilTime, minSatang } = isPaymentTrigger(trigger) ? typed : usual;
  return {
    ...typed,
    fromTime,
    untilTime,
    weekdays: weekdays.map(Number),
    minSatang: unlessEmpty(minSatang, parseAmountOrZero) ?? 0,
    everyNth: trigger === 'visit' ? (parseWhole(typed.everyNth) ?? NaN) : null,
    audienceId: Number(typed.audienceId) || null,
    storeIds: STORE_TRIGGERS.includes(trigger) ? typed.storeIds : [],
    categoryIds: trigger === 'purchase' ? typed.categoryIds.map(Number) : [],
    pointsHundredths: prize === 'points' ? (parseAmount(typed.pointsHundredths) ?? NaN) : null,
    multiplier:
      prize === 'multiplier' ? (parseAmount(typed.multiplier.replace(/[x×]/i, '')) ?? NaN) : null,
    couponId: prize === 'coupon' ? Number(typed.couponId) : null,
    capSatang: parseAmount(typed.capSatang) ?? NaN,
    budgetSatang: parseAmount(typed.budgetSatang) ?? NaN,
  };
}
