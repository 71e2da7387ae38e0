import type { Platform } from '@krapao/http';
import { onSchedule } from '@krapao/jobs';
import type { ModuleWithPayments, Payments } from '@krapao/payments/server';
import { notAbove } from '@krapao/settings';
import { balanceCalls } from './balance/calls';
import { auditBonuses } from './bonuses/audit';
import { bonusListeners } from './bonuses/follow-payment';
import { botCalls } from './bots/calls';
import { botSellers, renewBots } from './bots/sell';
import { pointsDemo } from './demo';
import { releaseAllOldPoints } from './old/release';
import { pointsPersonalData } from './personal-data';
import { planCalls } from './plans/calls';
import { alertOnLoops, noGainingLoop, type StoreFee } from './plans/loops';
import { reportCalls } from './reports/calls';
import { withholdingRates } from './reports/withholding';
import { payWaitingRewards } from './reward';
import { pointsSettings } from './settings';
import { transferCalls } from './transfer/calls';

export function pointsModule(
  { keys }: Platform,
  payments: Payments,
  storeFee?: StoreFee,
): ModuleWithPayments {
  return {
    name: 'points',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    calls: [
      ...balanceCalls(keys),
      ...transferCalls(keys),
      ...botCalls(keys, payments),
      ...reportCalls,
      ...planCalls(keys, storeFee),
    ],
    workers: [
      ...bonusListeners,
      payWaitingRewards(keys),
      onSchedule('5 * * * *', 'points.renew-bots', (db) => renewBots(db, payments)),
      // Often, so that a member who has just claimed their account soon has the first part.
      onSchedule('*/5 * * * *', 'points.release-old', releaseAllOldPoints),
      onSchedule('10 * * * *', 'points.watch-loops', (db) => alertOnLoops(db, storeFee)),
    ],
    sellers: botSellers,
    settings: [...Object.values(pointsSettings), ...Object.values(withholdingRates)],
    settingRules: [
      noGainingLoop(storeFee),
      notAbove(pointsSettings.unverified, pointsSettings.verified),
    ],
    personalData: pointsPersonalData,
    demo: pointsDemo(payments),
    audit: auditBonuses,
  };
}
