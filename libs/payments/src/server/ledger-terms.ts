import { declareAccounts, declareReasons } from '@krapao/ledger';
import { t } from './texts';

export const reasons = declareReasons(t, [
  'chargeback',
  'coupon_subsidy',
  'promo_expired',
  'refund_owed',
  'refund_sent',
  'renewal',
  'unused_payment',
]);

/** For any seller's payment that repeats with no member present. */
export const renewalReason = reasons.renewal;

export const accountNames = declareAccounts(
  t,
  [
    'chargeback-debts',
    'chargeback-losses',
    'points-redeemed',
    'coupons-funded',
    'promo',
    'promo-expired',
    'provider-2c2p',
    'provider-scb',
    'refunds-by-hand',
    'refunds-owed',
    'sandbox-funds',
  ],
  {
    'chargeback-losses': 'cost',
    'coupons-funded': 'cost',
    'points-redeemed': 'exchange',
    'provider-2c2p': 'acquirer',
    'provider-scb': 'bank',
    'refunds-by-hand': 'bank',
    'refunds-owed': 'owed',
    'sandbox-funds': 'bank',
  },
);
