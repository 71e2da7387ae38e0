import { templateOf } from '@krapao/csv-reader';
import { handle, type Platform, serveImport } from '@krapao/http';
import { onSchedule } from '@krapao/jobs';
import { createLibrary } from '@krapao/media/server';
import type { ModuleWithPayments, Payments } from '@krapao/payments/server';
import { AUDIENCE_IMPORT } from '../contract/audiences';
import { listOffers } from '../contract/campaigns';
import { getStanding } from '../contract/levels';
import { REWARD_PICTURE } from '../contract/rewards';
import { audienceCalls } from './audiences/calls';
import { LIST_COLUMNS } from './audiences/columns';
import { importList } from './audiences/import-list';
import { auditLoyalty } from './audit';
import { paymentListeners } from './campaigns/follow-payment';
import { occasionWorkers } from './campaigns/occasions';
import { readOffers } from './campaigns/offers';
import { campaignStaffCalls } from './campaigns/staff-calls';
import { deliverFullCards } from './campaigns/stamps';
import type { LoyaltyPorts } from './context';
import { couponCalls } from './coupons/member-calls';
import { couponStaffCalls } from './coupons/staff-calls';
import { loyaltyDemo } from './demo/steps';
import { readStanding } from './levels/levels';
import { placeEarlierSpenders, reviewLevels } from './levels/review';
import { loyaltyPersonalData } from './personal-data';
import { rewardCalls } from './rewards/calls';
import { deliverCredit, rewardSeller } from './rewards/redeem';
import { allSettings, risingThresholds } from './settings';
import { storeOfferCalls } from './store-offers/calls';
import { storeStampListeners } from './store-offers/stamps';

export function loyaltyModule(
  platform: Platform,
  payments: Payments,
  ports: LoyaltyPorts = {},
): ModuleWithPayments {
  const context = { ...ports, payments, keys: platform.keys };
  return {
    name: 'loyalty',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    calls: [
      handle(getStanding, ({ db, caller }) => readStanding(db, context, caller.memberId)),
      handle(listOffers, ({ db, caller }) => readOffers(db, context, caller.memberId)),
      ...couponCalls(context),
      ...rewardCalls(context),
      ...storeOfferCalls(context),
      ...audienceCalls(context),
      ...couponStaffCalls(context),
      ...campaignStaffCalls(context),
    ],
    routes: serveImport(AUDIENCE_IMPORT, importList, templateOf(LIST_COLUMNS)),
    workers: [
      ...paymentListeners(context),
      ...storeStampListeners(context),
      ...occasionWorkers(context),
      deliverCredit(context),
      // By day, since it tells members.
      onSchedule('30 9 * * *', 'loyalty.review-levels', (db) => reviewLevels(db, context)),
    ],
    sellers: [rewardSeller],
    uploads: [REWARD_PICTURE],
    settings: allSettings,
    settingRules: risingThresholds,
    upgrade: (db) => placeEarlierSpenders(db, context),
    skipWaits: deliverFullCards,
    personalData: loyaltyPersonalData(context),
    demo: loyaltyDemo(context, createLibrary(platform)),
    audit: auditLoyalty,
  };
}
