import { handle, type Platform } from '@krapao/http';
import { onSchedule } from '@krapao/jobs';
import { createLibrary } from '@krapao/media/server';
import type { ModuleWithPayments, Payments } from '@krapao/payments/server';
import { STORE_PHOTO } from '../contract';
import { browseStores } from '../contract/directory';
import { POSTER_PHOTO } from '../contract/offer-posters';
import { auditSales } from './audit';
import { awardCalls, awardWorkers } from './awards/claims';
import { counterCalls } from './counter/calls';
import { closeForgottenShifts } from './counter/shifts';
import { posDemo } from './demo/steps';
import { browse } from './directory/browse';
import { integrationCalls } from './merchant/calls';
import { serveMerchantApi } from './merchant/serve';
import { moneyCalls } from './money/calls';
import { sweepWorkers } from './money/nightly';
import { statementFile } from './money/statement';
import { payCalls } from './pay/calls';
import { storeSeller } from './pay/sell';
import { posPersonalData } from './personal-data';
import type { PosPorts } from './ports';
import { posterCalls } from './posters/calls';
import { qrCalls } from './qrs/calls';
import { posterFile } from './posters/qr-poster';
import { saleCalls } from './sales/calls';
import { serveLiveStore } from './sales/live';
import { salesFile } from './sales/sales-file';
import { posSettings } from './settings';
import { staffCalls } from './staff/calls';
import { storeCalls } from './stores/calls';
import { reviewQueue } from './stores/review-queue';
import { teamCalls } from './team/calls';
import { webhookWorkers } from './webhooks/deliver';
import { SECRET_PURPOSE } from './webhooks/events';

export function posModule(
  platform: Platform,
  payments: Payments,
  ports: PosPorts = {},
): ModuleWithPayments {
  const { keys } = platform;
  const poster = posterFile(platform, payments);
  const sales = salesFile(keys);
  const statement = statementFile(keys);
  const context = { ...platform, ...ports, payments };
  return {
    name: 'pos',
    extensions: [reviewQueue],
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    calls: [
      ...storeCalls(keys, ports),
      ...qrCalls(poster),
      ...posterCalls(context),
      ...payCalls(keys, payments, ports),
      ...saleCalls(keys, payments, sales),
      ...teamCalls(context),
      ...counterCalls(context),
      ...awardCalls(context),
      ...moneyCalls(context, statement),
      ...integrationCalls(context),
      handle(browseStores, ({ db, input }) => browse(db, ports, input)),
      ...staffCalls(keys),
    ],
    async routes(app, route) {
      serveLiveStore(app, route);
      // In a scope of its own, since it answers failures without the envelope.
      await app.register(async (scope) => serveMerchantApi(scope, route.db, context));
    },
    downloads: [poster, sales, statement],
    workers: [
      ...sweepWorkers(ports),
      ...awardWorkers(context),
      ...webhookWorkers(context),
      onSchedule('40 * * * *', 'pos.close-shifts', closeForgottenShifts),
    ],
    sealed: { 'pos.stores.sealed_webhook_secret': SECRET_PURPOSE },
    uploads: [STORE_PHOTO, POSTER_PHOTO],
    sellers: [storeSeller],
    settings: Object.values(posSettings),
    personalData: posPersonalData,
    demo: posDemo(createLibrary(platform), payments),
    audit: auditSales,
  };
}
