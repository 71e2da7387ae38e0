import { Refusal } from '@krapao/protocol';
import { bills } from './bills';
import { businesses } from './businesses';
import { care } from './care';
import { chargebacks } from './chargebacks';
import { endedPayouts } from './ended-payouts';
import { slips } from './slips';
import { credit } from './credit';
import { loyalty } from './loyalty';
import { membership } from './membership';
import { requests } from './requests';
import { shopOrders } from './shop';
import { byStaff } from './staff';
import { storePayments } from './stores';
import type { Stories } from './story';
import { subscriptions } from './subscriptions';
import { topUps } from './top-ups';
import { transfers } from './transfers';
import { withdrawals } from './withdrawals';

export const STORIES: Stories = {
  ...transfers,
  ...requests,
  ...topUps,
  ...slips,
  ...chargebacks,
  ...withdrawals,
  ...endedPayouts,
  ...bills,
  ...storePayments,
  ...businesses,
  ...shopOrders,
  ...credit,
  ...subscriptions,
  ...membership,
  ...loyalty,
  ...byStaff,
  ...care,
};

/** What can rightly end a story. Any other refusal fails the run. */
const FAIR_REFUSALS = [
  'balance_insufficient',
  'balance_insufficient_for_fee',
  'card_insufficient',
  'bank_card_waiting',
  'points_not_enough',
  'points_insufficient',
  'credit_insufficient',
  'refund_unfunded',
  'card_frozen',
  'card_not_ready',
  'source_unavailable',
  'own_daily_limit',
  'outflow_refused',
  'bank_card_money',
  'receiver_daily_limit',
  'receiver_balance_limit',
  'store_card_full',
  // Midnight has passed since the award.
  'void_too_late',
  'balance_limit',
  'bot_limit',
  'too_many_unpaid',
  'too_many_jobs',
  'queue_busy',
  // A key that was withdrawn before its request arrived.
  'idempotency_conflict',
];

export const isFairRefusal = (error: unknown): error is Refusal =>
  error instanceof Refusal && FAIR_REFUSALS.includes(error.code);
