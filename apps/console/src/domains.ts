import { aiCreditConsole } from '@krapao/ai-credit/console';
import { aiToolsConsole } from '@krapao/ai-tools/console';
import { corporateConsole } from '@krapao/corporate/console';
import { financeConsole } from '@krapao/finance/console';
import { homeConsole } from '@krapao/home/console';
import { kycConsole } from '@krapao/kyc/console';
import { memberConsole } from '@krapao/member/console';
import { brandConsole } from '@krapao/brand/console';
import { oldSystemConsole } from '@krapao/old-system/console';
import { paymentsConsole } from '@krapao/payments/console';
import { pointsConsole } from '@krapao/points/console';
import { posConsole } from '@krapao/pos/console';
import { promptBookConsole } from '@krapao/prompt-book/console';
import type { PathsOf } from '@krapao/protocol';
import { shopConsole } from '@krapao/shop/console';
import { staffConsole, type ConsoleDomain, type FramePath } from '@krapao/staff/console';
import { walletConsole } from '@krapao/wallet/console';
import { careConsole } from '@krapao/care/console';
import { billsConsole } from '@krapao/bills/console';
import { loyaltyConsole } from '@krapao/loyalty/console';
import { inboxConsole } from '@krapao/inbox/console';

export const domains = [
  staffConsole,
  homeConsole,
  memberConsole,
  paymentsConsole,
  walletConsole,
  kycConsole,
  pointsConsole,
  shopConsole,
  posConsole,
  aiCreditConsole,
  corporateConsole,
  promptBookConsole,
  aiToolsConsole,
  financeConsole,
  oldSystemConsole,
  brandConsole,
  careConsole,
  billsConsole,
  loyaltyConsole,
  inboxConsole,
  // The domain generator adds a line above this one.
] as const satisfies ConsoleDomain[];

declare module '@krapao/protocol' {
  interface ServedPaths {
    console: FramePath | PathsOf<(typeof domains)[number]['screens'][number]>;
  }
}
