import type { Db, Queryable, Tx } from '@krapao/db';
import type { Platform } from '@krapao/http';
import { createLibrary } from '@krapao/media/server';
import type { PaymentStep, RefundView, Source, SourceChoice } from '../contract';
import type { Context, PaymentPorts } from './context';
import { paymentsModule } from './module';
import type { Circumstances } from './payment/authorise';
import { verifyChoice } from './payment/calls';
import { endPayment } from './payment/end';
import { setRefundableUntil } from './payment/finalise';
import {
  capturePayment,
  type HeldOrder,
  type HeldPayment,
  holdPayment,
  releasePayment,
} from './payment/hold';
import { openPayment } from './payment/open';
import { requirePayment } from './payment/rows';
import { sourcesTakenBy } from './payment/sources';
import { stepOf } from './payment/view';
import { cardGateway } from './providers/2c2p/card';
import { twoC2pClient } from './providers/2c2p/envelope';
import { scbClient } from './providers/scb/client';
import { scbGateways } from './providers/scb/gateways';
import { readRefunds } from './refunds/read-refunds';
import { type Refund, type RefundOrder, refundPayment } from './refunds/refund';
import type { Payment } from './schema';
import type { ModuleWithPayments, Order, SaleCategory, Seller } from './seller';
import { checkSentPicture, type SentPicture, type SlipOutcome } from './slips/check-sent-picture';

/** What sellers use. Lock your own rows first, and leave ledger accounts to these. */
export interface Payments {
  module: ModuleWithPayments;
  /** Checks the PIN if the choice needs one. Call it in `prepare`, outside the transaction. */
  verifyChoice(
    db: Db,
    memberId: string,
    input: { choice: SourceChoice; pinCode?: string },
  ): Promise<void>;
  /**
   * Card and points settle at once, in `tx`. An outside source waits, and so does a payment with no
   * choice. A refusal has written nothing, so a caller may catch it and go on.
   */
  open(
    tx: Tx,
    seller: Seller,
    order: Order,
    choice?: SourceChoice,
    circumstances?: Circumstances,
  ): Promise<Payment>;
  /** For what an outside party delivers. Then `capture` or `release` it, once. No hook of the seller runs. */
  hold(tx: Tx, seller: Seller, order: HeldOrder, choice: SourceChoice): Promise<HeldPayment>;
  capture(tx: Tx, paymentId: string, circumstances?: Pick<Circumstances, 'demo'>): Promise<Payment>;
  release(tx: Tx, paymentId: string): Promise<Payment>;
  /** Checks a picture from the chat as a bank's slip. Undefined if no payment of the member waits for one. */
  checkSentPicture(db: Db, picture: SentPicture): Promise<SlipOutcome | undefined>;
  /** What to answer the seller's screen with. */
  stepOf(payment: Payment): PaymentStep;
  read(db: Queryable, paymentId: string): Promise<Payment>;
  /** Ends it if it is waiting. The status says whether the money came first. */
  cancel(tx: Tx, paymentId: string): Promise<Payment>;
  refund(tx: Tx, order: RefundOrder): Promise<Refund>;
  /** Oldest first, with where each one's money has got to. */
  readRefunds(db: Queryable, paymentId: string): Promise<RefundView[]>;
  /** The `kind` of each running seller in these categories, for reading `payments_view`. */
  kindsOf(...categories: SaleCategory[]): string[];
  /** Those of the seller's sources whose payment this payee has an account to take. */
  sourcesTakenBy(db: Queryable, seller: Seller, payeeMemberId: string): Promise<Source[]>;
  /** `paymentFinal` follows at that time. Null keeps it open. False if it is already final. */
  setRefundableUntil(tx: Tx, paymentId: string, until: Date | null): Promise<boolean>;
}

export function createPayments(platform: Platform, ports: PaymentPorts): Payments {
  const { env, keys, publicUrl } = platform;
  const scb = scbClient(env);
  const twoC2p = twoC2pClient(env);
  const apiUrl = (env.API_BASE_URL || publicUrl).replace(/\/+$/, '');
  const gateways = {
    ...(scb && scbGateways(scb, publicUrl)),
    bank_card: twoC2p && cardGateway(twoC2p, apiUrl),
  };
  const library = createLibrary(platform);
  const context: Context = { ...ports, keys, publicUrl, gateways, scb, twoC2p };
  return {
    module: paymentsModule(platform, context),
    verifyChoice: (db, memberId, input) => verifyChoice(db, keys, memberId, input),
    open: (tx, ...request) => openPayment(tx, context, ...request),
    hold: (tx, ...request) => holdPayment(tx, context, ...request),
    capture: (tx, ...request) => capturePayment(tx, context, ...request),
    release: (tx, paymentId) => releasePayment(tx, context, paymentId),
    checkSentPicture: (db, picture) => checkSentPicture(db, context, library, picture),
    stepOf: (payment) => stepOf(context, payment),
    read: (db, paymentId) => requirePayment(db, paymentId),
    cancel: (tx, paymentId) => endPayment(tx, context, paymentId, 'cancelled'),
    refund: (tx, order) => refundPayment(tx, context, order),
    readRefunds,
    kindsOf: (...categories) =>
      ports
        .allModules()
        .flatMap(({ sellers = [] }) => sellers)
        .flatMap(({ kind, category }) => (categories.includes(category) ? kind : [])),
    sourcesTakenBy: (db, ...payee) => sourcesTakenBy(db, context, ...payee),
    setRefundableUntil: (tx, paymentId, until) => setRefundableUntil(tx, context, paymentId, until),
  };
}
