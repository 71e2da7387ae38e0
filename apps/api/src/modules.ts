import { accountModule } from '@krapao/account/server';
import {
  aiCreditModule,
  canClaimWelcome,
  giveCredit,
  ownCreditSource,
  proUntil,
  readPrices,
} from '@krapao/ai-credit/server';
import { aiToolsModule, findReceiptReading } from '@krapao/ai-tools/server';
import { authModule } from '@krapao/auth/server';
import { billsModule } from '@krapao/bills/server';
import { brandModule } from '@krapao/brand/server';
import { careModule, chatCases } from '@krapao/care/server';
import { communityModule } from '@krapao/community/server';
import { corporateModule, poolSource, spendableFromPool } from '@krapao/corporate/server';
import { financeModule } from '@krapao/finance/server';
import { galleryModule } from '@krapao/gallery/server';
import { homeModule } from '@krapao/home/server';
import { baseModules, type Platform, type ServerModule } from '@krapao/http';
import { inboxModule } from '@krapao/inbox/server';
import { isHighRisk, isUnderReview, kycModule, verifiedFace } from '@krapao/kyc/server';
import { ledgerModule } from '@krapao/ledger';
import {
  createChatPorts,
  createCoupons,
  loyaltyModule,
  storeLoyalty,
} from '@krapao/loyalty/server';
import { mediaModule } from '@krapao/media/server';
import { memberModule } from '@krapao/member/server';
import { messagingModule } from '@krapao/messaging';
import { oldSystemModule } from '@krapao/old-system/server';
import { createPayments } from '@krapao/payments/server';
import {
  bonusByFriend,
  bonusByStore,
  bonusesToWithhold,
  foreseeReward,
  oldPoints,
  payReward,
  pointsEarnedOn,
  pointsModule,
  pointsSource,
  pointsTerms,
  usablePoints,
} from '@krapao/points/server';
import { findStores, forceRefund, ownerOfQr, posModule, readStoreFee } from '@krapao/pos/server';
import { promptBookModule } from '@krapao/prompt-book/server';
import { lastOrderOf, shopCategories, shopModule } from '@krapao/shop/server';
import { staffModule } from '@krapao/staff/server';
import { subWindowRelayModule } from '@krapao/subwindow-relay';
import {
  cardSource,
  holderOfCard,
  receivingCardNo,
  roomOnCardOf,
  standingPayouts,
  unsentWithdrawals,
  usableBalance,
  walletModule,
} from '@krapao/wallet/server';
import { appPathTest } from './app-paths';

/** In the order of their migrations: a table refers only to those of modules before it. */
export function createModules(platform: Platform, onlyDomains?: readonly string[]): ServerModule[] {
  // The port by which settings, sellers and personal data reach the libraries that manage them.
  const allModules = (): readonly ServerModule[] => modules;
  const asked = (domain: string): boolean => onlyDomains?.includes(domain) ?? true;
  // The import cannot do without its port, so it brings `points` along.
  const runs = (domain: string): boolean =>
    asked(domain) || (domain === 'points' && asked('old-system'));
  const payments = createPayments(platform, {
    allModules,
    card: runs('wallet') ? cardSource : undefined,
    points: runs('points') ? pointsSource : undefined,
  });

  const isAppPath = appPathTest(platform.env.PRODUCT || undefined);
  const coupons = runs('loyalty') ? createCoupons(platform) : undefined;

  const core = [
    ...baseModules,
    ledgerModule,
    messagingModule(platform),
    subWindowRelayModule(platform),
    staffModule(platform, allModules),
    memberModule(platform),
    mediaModule(platform, allModules),
    payments.module,
  ];
  const domains = [
    authModule(platform),
    accountModule(platform, allModules),
    homeModule(platform, {
      payReward: runs('points') ? (tx, reward) => payReward(tx, platform.keys, reward) : undefined,
      foreseeReward: runs('points')
        ? (db, reward) => foreseeReward(db, platform.keys, reward)
        : undefined,
      isAppPath,
    }),
    walletModule(
      platform,
      payments,
      runs('kyc') ? isUnderReview : undefined,
      runs('ai-tools') ? findReceiptReading : undefined,
    ),
    kycModule(platform),
    pointsModule(platform, payments, runs('pos') ? readStoreFee : undefined),
    communityModule(platform, {
      bonusByFriend: runs('points') ? bonusByFriend : undefined,
      receivingCardNo: runs('wallet') ? receivingCardNo : undefined,
    }),
    shopModule(platform, payments, runs('points') ? pointsTerms : undefined, coupons),
    posModule(platform, payments, {
      coupons,
      bonusByStore: runs('points') ? bonusByStore : undefined,
      points: runs('points') ? pointsSource : undefined,
      ...(runs('wallet') && {
        card: cardSource,
        roomOnCard: roomOnCardOf,
        payouts: standingPayouts(platform),
      }),
      loyalty: runs('loyalty') ? storeLoyalty(platform) : undefined,
    }),
    aiCreditModule(platform, payments, runs('corporate') ? spendableFromPool : undefined),
    corporateModule(platform, payments, runs('ai-credit') ? readPrices : undefined),
    promptBookModule(),
    aiToolsModule(platform, {
      creditSources: [
        ...(runs('corporate') ? [poolSource] : []),
        ...(runs('ai-credit') ? [ownCreditSource] : []),
      ],
      proUntil: runs('ai-credit') ? proUntil : undefined,
      canClaimWelcome: runs('ai-credit') ? canClaimWelcome : undefined,
    }),
    galleryModule(platform),
    financeModule(platform, {
      allModules,
      holderOfCard: runs('wallet') ? holderOfCard : undefined,
      readBonuses: runs('points') ? bonusesToWithhold : undefined,
    }),
    oldSystemModule(platform, oldPoints),
    careModule(platform, payments, {
      ...(runs('kyc') && { isHighRisk, verifiedFace: verifiedFace(platform) }),
      ...(runs('wallet') && { holderOfCard, withdrawals: unsentWithdrawals }),
      points: runs('points') ? pointsSource : undefined,
      ...(runs('pos') && { forceRefund, ownerOfQr }),
    }),
    billsModule(platform, payments),
    loyaltyModule(platform, payments, {
      pointsTerms: runs('points') ? pointsTerms : undefined,
      categories: runs('shop') ? shopCategories : undefined,
      findStores: runs('pos') ? findStores : undefined,
      giveCredit: runs('ai-credit') ? giveCredit : undefined,
    }),
    brandModule(platform),
    inboxModule(platform, payments, {
      usableBalance: runs('wallet') ? usableBalance : undefined,
      ...(runs('points') && { usablePoints, pointsEarnedOn }),
      ...(runs('loyalty') && createChatPorts(platform, payments)),
      lastOrderOf: runs('shop') ? lastOrderOf : undefined,
      cases: runs('care') ? chatCases : undefined,
      isAppPath,
    }),
    // The domain generator adds a line above this one.
  ];
  const modules = [...core, ...domains.filter(({ name }) => runs(name))];
  return modules;
}
