import type { Platform } from '@krapao/http';
import { createLibrary } from '@krapao/media/server';
import type { ModuleWithPayments, Payments } from '@krapao/payments/server';
import { STORE_PHOTO } from '../contract';
import { auditSales } from './audit';
import { posDemo } from './demo/steps';
import { payCalls } from './pay/calls';
import { storeSeller } from './pay/sell';
import { posPersonalData } from './personal-data';
import type { PosPorts } from './ports';
import { qrCalls } from './qrs/calls';
import { posterFile } from './qrs/poster';
import { saleCalls } from './sales/calls';
import { serveLiveStore } from './sales/live';
import { salesFile } from './sales/sales-file';
import { posSettings } from './settings';
import { staffCalls } from './staff/calls';
import { storeCalls } from './stores/calls';

export function posModule(
  platform: Platform,
  payments: Payments,
  ports: PosPorts = {},
): ModuleWithPayments {
  const { keys } = platform;
  const poster = posterFile(platform, payments);
  const sales = salesFile(keys);
  return {
    name: 'pos',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    calls: [
      ...storeCalls(keys, ports),
      ...qrCalls(poster),
      ...payCalls(keys, payments, ports),
      ...saleCalls(keys, payments, sales),
      ...staffCalls(keys),
    ],
    routes: serveLiveStore,
    downloads: [poster, sales],
    uploads: [STORE_PHOTO],
    sellers: [storeSeller],
    settings: Object.values(posSettings),
    personalData: posPersonalData,
    demo: posDemo(createLibrary(platform), payments),
    audit: auditSales,
  };
}
