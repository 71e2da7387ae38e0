import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatDate, startOfBangkokDay } from '@krapao/thai';
import type { OwnCoupon } from '../../contract/coupons';
import { useT } from '../texts';

/** What a coupon gives, and on what terms. */
export function useCouponWords(): (coupon: OwnCoupon) => { gives: string; terms: string } {
  const t = useT();
  const language = useLanguage();
  const dayText = (day: string): string => formatDate(startOfBangkokDay(day), language);
  return ({ kind, valueSatang, percent, minSatang, place, stores, state, firstDay, lastDay }) => ({
    gives: t(`coupons.gives.${kind}`, { amount: formatBaht(valueSatang), percent: percent ?? 0 }),
    terms: [
      minSatang > 0 && t('minSpend', { amount: formatBaht(minSatang) }),
      place !== 'stores' && t('coupons.inShop'),
      place !== 'shop' && (stores.join(', ') || t('coupons.atStores')),
      state === 'later' && t('coupons.from', { day: dayText(firstDay) }),
      lastDay && t('until', { day: dayText(lastDay) }),
    ]
      .filter(Boolean)
      .join(' · '),
  });
}
