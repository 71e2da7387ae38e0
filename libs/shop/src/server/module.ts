import { templateOf } from '@krapao/csv-reader';
import { defineDownload, type Platform, serveImport } from '@krapao/http';
import { onSchedule } from '@krapao/jobs';
import { createLibrary } from '@krapao/media/server';
import {
  type Coupons,
  type ModuleWithPayments,
  NO_COUPONS,
  type Payments,
} from '@krapao/payments/server';
import { PRODUCT_IMPORT, PRODUCT_PICTURE } from '../contract/staff-catalogue';
import { TRACKING_IMPORT } from '../contract/staff-orders';
import { addressCalls } from './addresses/calls';
import { auditShop } from './audit';
import { batchCalls, batchFile } from './batches/calls';
import { COLUMNS as TRACKING_COLUMNS } from './batches/columns';
import { importTracking } from './batches/import-tracking';
import { catalogueCalls, type ReadPointsTerms } from './catalogue/calls';
import { pictureCalls } from './catalogue/pictures';
import { catalogueStaffCalls } from './catalogue/staff-calls';
import { checkoutCalls } from './checkout/calls';
import { shopSeller } from './checkout/seller';
import { COLUMNS } from './csv/columns';
import { exportProducts } from './csv/export-products';
import { importProducts } from './csv/import-products';
import { catalogueDemo } from './demo/catalogue';
import { ordersDemo } from './demo/orders';
import { documentsForBooks } from './documents/for-the-books';
import { issueHeldDocuments, taxDocumentSeries } from './documents/numbering';
import { orderPapers } from './documents/papers';
import { orderCalls } from './orders/calls';
import { orderFinder, orderTimeline } from './orders/for-support';
import { deliverOverdue } from './orders/fulfil';
import { orderStaffCalls } from './orders/staff-calls';
import { overview } from './overview';
import { shopPersonalData } from './personal-data';
import { PARTY_PURPOSE } from './sealing';
import { settings } from './settings';

export function shopModule(
  platform: Platform,
  payments: Payments,
  readPointsTerms?: ReadPointsTerms,
  coupons: Coupons = NO_COUPONS,
): ModuleWithPayments {
  const { keys } = platform;
  const context = { keys, payments, coupons };
  const papers = orderPapers(keys);
  const batch = batchFile(keys);
  const imports = [
    serveImport(PRODUCT_IMPORT, importProducts, templateOf(COLUMNS)),
    serveImport(
      TRACKING_IMPORT,
      (request) => importTracking(context, request),
      templateOf(TRACKING_COLUMNS),
    ),
  ];
  const exported = defineDownload<object>(keys, 'shopConsole/exportFile', exportProducts);
  return {
    name: 'shop',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    calls: [
      ...catalogueCalls(readPointsTerms),
      ...addressCalls(keys),
      ...checkoutCalls(context),
      ...orderCalls(context, papers),
      ...catalogueStaffCalls(exported),
      ...orderStaffCalls(context, papers),
      ...batchCalls(context, batch),
      ...pictureCalls,
    ],
    async routes(app, routing) {
      for (const serve of imports) await serve(app, routing);
    },
    downloads: [papers, exported, batch],
    workers: [
      onSchedule('20 * * * *', 'shop.deliver-overdue', (db) => deliverOverdue(db, context)),
      onSchedule('* * * * *', 'shop.issue-held-documents', issueHeldDocuments),
    ],
    extensions: [
      orderFinder,
      orderTimeline,
      taxDocumentSeries,
      documentsForBooks(keys),
      ...overview,
    ],

    sellers: [shopSeller(coupons)],
    uploads: [PRODUCT_PICTURE],
    settings: Object.values(settings),
    demo: [catalogueDemo(createLibrary(platform)), ...ordersDemo({ ...context, demo: true })],
    sealed: { 'shop.addresses.sealed': PARTY_PURPOSE, 'shop.orders.sealed_buyer': PARTY_PURPOSE },
    personalData: shopPersonalData(context),
    audit: auditShop,
  };
}
