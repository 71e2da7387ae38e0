import type { Platform } from '@krapao/http';
import { onJob, onSchedule } from '@krapao/jobs';
import type { ModuleWithPayments, Payments } from '@krapao/payments/server';
import { billCalls } from './bill/calls';
import { fetchFirstCatalogue, refreshCatalogue } from './catalogue/refresh';
import { catalogueCalls } from './catalogue/staff-calls';
import type { Context } from './context';
import { billsDemo } from './demo';
import { mobileCalls } from './mobile/calls';
import { auditOrders } from './orders/audit';
import { supplierBook } from './orders/book';
import { callbackRoute } from './orders/callback';
import { orderFollower } from './orders/follow-order';
import { receiptCalls } from './orders/receipt-calls';
import { sellers } from './orders/sellers';
import { staffOrderCalls } from './orders/staff-calls';
import { stuckQueue } from './orders/stuck-queue';
import { sweepOrders } from './orders/sweep';
import { personalData } from './personal-data';
import { checkBalance, checkBalanceJob } from './prepaid/check-balance';
import { prepaidCalls } from './prepaid/staff-calls';
import { savedBillCalls } from './saved/calls';
import { sendReminders } from './saved/reminders';
import { lowBalance, resellsAirtime } from './settings';
import { wePay } from './supplier/wepay';

export function billsModule(
  { env, keys, publicUrl }: Platform,
  payments: Payments,
): ModuleWithPayments {
  const supplier = wePay(env);
  const apiUrl = (env.API_BASE_URL || publicUrl).replace(/\/+$/, '');
  const context: Context = { keys, payments, supplier, publicUrl, apiUrl };
  return {
    name: 'bills',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    calls: [
      ...mobileCalls(context),
      ...billCalls(context),
      ...savedBillCalls,
      ...receiptCalls(context),
      ...staffOrderCalls(context),
      ...catalogueCalls(context),
      ...prepaidCalls(context),
    ],
    routes: callbackRoute(context),
    workers: [
      orderFollower(context),
      onJob(checkBalanceJob, (_data, { db }) => checkBalance(db, supplier)),
      onSchedule('*/2 * * * *', 'bills.sweep-orders', (db) => db.transaction(sweepOrders)),
      onSchedule('*/15 * * * *', 'bills.check-balance', async (db) => {
        await fetchFirstCatalogue(db, supplier);
        await checkBalance(db, supplier);
      }),
      onSchedule('10 4 * * *', 'bills.refresh-catalogue', (db) => refreshCatalogue(db, supplier)),
      onSchedule('0 9,13,17 * * *', 'bills.remind', (db) => sendReminders(db, publicUrl)),
    ],
    sellers: Object.values(sellers),
    books: [supplierBook(supplier)],
    settings: [lowBalance, resellsAirtime],
    extensions: [stuckQueue],
    personalData,
    demo: billsDemo(context),
    audit: auditOrders,
  };
}
