import type { Platform } from '@krapao/http';
import { enqueue, onJob, onSchedule } from '@krapao/jobs';
import { createLibrary } from '@krapao/media/server';
import { addMs, bangkokDay, DAY_MS } from '@krapao/thai';
import { BANK_SLIP } from '../contract/slips';
import { auditPayments } from './audit';
import { collectAllDebts } from './bank-card/chargebacks';
import { freeAllBankCardMoney, pruneBankCardMoney } from './bank-card/money';
import type { Context } from './context';
import { financeCalls } from './finance/calls';
import { overview } from './finance/overview';
import { paymentsBook } from './finance/payments-book';
import { reconcile, reconcileJob } from './finance/reconcile';
import { claimJob, confirmClaim, serveCallbacks } from './outside/callbacks';
import { inquire, inquiryJob, sweep, timeOut, timeoutJob } from './outside/inquire';
import { paymentCalls } from './payment/calls';
import { finaliseDemo, finaliseDue } from './payment/finalise';
import { payerFinder, strayMoneyTimeline, unpaidTimeline } from './payment/for-support';
import { findCharge } from './payment/rows';
import { paymentsPersonalData } from './personal-data';
import { expirePromo, remindOfExpiry } from './promo/expire';
import { cardRefunds } from './providers/2c2p/refund';
import { unlessDown } from './providers/gateway';
import { followCardRefund, sweepCardRefunds } from './refunds/card-refund';
import { cardRefundJob } from './refunds/give-back';
import type { ModuleWithPayments } from './seller';
import { bankCardSettings, promoSettings, timeoutMinutes } from './settings';
import { slipCalls } from './slips/calls';
import { issuerSettings } from './tax/issuer';

// They spend their time waiting for the bank, and hold no connection meanwhile.
const BUSY = { concurrency: 16 };
const LONG = { concurrency: 1, timeoutSeconds: 4 * 3600 };

export function paymentsModule(platform: Platform, context: Context): ModuleWithPayments {
  const refunds = cardRefunds(platform.env);
  return {
    name: 'payments',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    calls: [
      ...paymentCalls(context),
      ...slipCalls(context, createLibrary(platform)),
      ...financeCalls(context),
    ],
    routes: (app, { db }) => serveCallbacks(app, db, context),
    workers: [
      onSchedule('* * * * *', 'payments.sweep', sweep),
      onSchedule('* * * * *', 'payments.finalise', (db) => finaliseDue(db, context)),
      onSchedule('*/15 * * * *', 'payments.sweep-card-refunds', sweepCardRefunds),
      onSchedule('30 2 * * *', 'payments.reconcile-yesterday', (db) =>
        db.transaction((tx) =>
          enqueue(tx, reconcileJob, { day: bangkokDay(addMs(tx.now(), -DAY_MS)) }),
        ),
      ),
      onSchedule('45 3 * * *', 'payments.prune-bank-card-money', pruneBankCardMoney),
      onSchedule('* * * * *', 'payments.collect-debts', (db) => collectAllDebts(db, context)),
      onJob(reconcileJob, ({ day }, { db, jobId }) => reconcile(db, context, day, jobId), LONG),
      onSchedule('15 0 * * *', 'payments.expire-promo', expirePromo),
      onSchedule('0 10 * * *', 'payments.remind-of-promo', remindOfExpiry),
      onJob(claimJob, (claim, { db }) => confirmClaim(db, context, claim), BUSY),
      onJob(timeoutJob, ({ paymentId }, { db }) => timeOut(db, context, paymentId), BUSY),
      onJob(cardRefundJob, ({ returnId }, { db }) => followCardRefund(db, refunds, returnId)),
      onJob(
        inquiryJob,
        async ({ reference }, { db }) => {
          const charge = await findCharge(db, reference);
          if (charge) await unlessDown(inquire(db, context, charge));
        },
        BUSY,
      ),
    ],
    extensions: [payerFinder, unpaidTimeline, strayMoneyTimeline, ...overview],
    uploads: [BANK_SLIP],
    books: [paymentsBook(context)],
    settings: [
      timeoutMinutes,
      ...Object.values(bankCardSettings),
      ...Object.values(promoSettings),
      ...Object.values(issuerSettings),
    ],
    skipWaits: freeAllBankCardMoney,
    personalData: paymentsPersonalData,
    demo: [finaliseDemo(context)],
    audit: auditPayments,
  };
}
