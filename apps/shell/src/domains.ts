import { accountDomain } from '@krapao/account/web';
import { aiCreditDomain } from '@krapao/ai-credit/web';
import { aiToolsDomain } from '@krapao/ai-tools/web';
import { authDomain } from '@krapao/auth/web';
import { billsDomain } from '@krapao/bills/web';
import { careDomain } from '@krapao/care/web';
import { communityDomain } from '@krapao/community/web';
import { corporateDomain } from '@krapao/corporate/web';
import { financeDomain } from '@krapao/finance/web';
import type { WebDomain } from '@krapao/frame';
import { galleryDomain } from '@krapao/gallery/web';
import { homeDomain } from '@krapao/home/web';
import { kycDomain } from '@krapao/kyc/web';
import { loyaltyDomain } from '@krapao/loyalty/web';
import { memberDomain } from '@krapao/member/web';
import { paymentsDomain } from '@krapao/payments/web';
import { pointsDomain } from '@krapao/points/web';
import { posDomain } from '@krapao/pos/web';
import { promptBookDomain } from '@krapao/prompt-book/web';
import type { PathsOf } from '@krapao/protocol';
import { shopDomain } from '@krapao/shop/web';
import { walletDomain } from '@krapao/wallet/web';
import { inboxDomain } from '@krapao/inbox/web';

export const domains = [
  memberDomain,
  authDomain,
  accountDomain,
  homeDomain,
  walletDomain,
  paymentsDomain,
  kycDomain,
  pointsDomain,
  communityDomain,
  shopDomain,
  posDomain,
  aiCreditDomain,
  corporateDomain,
  promptBookDomain,
  aiToolsDomain,
  galleryDomain,
  careDomain,
  billsDomain,
  loyaltyDomain,
  inboxDomain,
  financeDomain,
  // The domain generator adds a line above this one.
] as const satisfies WebDomain[];

declare module '@krapao/protocol' {
  interface ServedPaths {
    app: PathsOf<NonNullable<(typeof domains)[number]['routes']>[number]>;
  }
}
