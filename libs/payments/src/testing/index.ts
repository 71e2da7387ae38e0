import type { Platform } from '@krapao/http';
import type { BootOptions } from '@krapao/http/testing';
import { readAccount } from '@krapao/ledger';
import { testAccount, testReason } from '@krapao/ledger/testing';
import { bootWithMedia, type MediaTestServer } from '@krapao/media/testing';
import type { Overrides, TestMember } from '@krapao/member/testing';
import type { AppLink } from '@krapao/protocol';
import { staffModule } from '@krapao/staff/server';
import { getInstructions, type SourceChoice, SOURCES } from '../contract';
import {
  createPayments,
  type ModuleWithPayments,
  type Order,
  type Payment,
  type PaymentPorts,
  type Payments,
  type Seller,
  wireBaht,
} from '../server';
import { paymentsStandIns } from '../server/stand-in';
import { fundPurse, testCard, testPoints } from './purses';

export const testSeller: Seller = {
  kind: 'test',
  name: { th: 'ร้านทดสอบ', en: 'Test shop' },
  category: 'shop_goods',
  reason: testReason('purchase'),
  salesAccount: testAccount('sales-test'),
  sources: SOURCES,
  mixesPoints: true,
  takesPromo: true,
  receiptRoute: ({ sellerRef }) => `/receipt?order=${sellerRef}` as AppLink,
};

/** `card` and `points` are the test ones unless given. Give undefined to leave one out. */
export interface PaymentsBootOptions
  extends Omit<BootOptions, 'modules'>, Omit<PaymentPorts, 'allModules'> {
  modules?(platform: Platform, payments: Payments): ModuleWithPayments[];
}

export interface Payer extends TestMember {
  accounts: { card?: number; points?: number };
  /** What is available on the test card and in test points. */
  balances(): Promise<{ card?: number; points?: number }>;
}

export interface Manner {
  /** What is really paid, where it is not what was asked for. */
  satang?: number;
  /** `forged` sends the callback and pays nothing. */
  callback?: 'once' | 'twice' | 'never' | 'forged';
  /** PromptPay only: to another payee. */
  elsewhere?: true;
  /** Bank card only: the result of 3-D Secure. */
  eci?: string;
  /** Bank card only: the bank says no. */
  decline?: 'yes';
}

export interface PaymentsTestServer extends MediaTestServer {
  payments: Payments;
  /** A member with a test card and test points, where an amount is given for them. */
  addPayer(funds?: { card?: number; points?: number }, overrides?: Overrides): Promise<Payer>;
  /** Opens a payment of `testSeller`. */
  sell(
    member: TestMember,
    amountSatang: number,
    choice?: SourceChoice,
    order?: Partial<Order>,
  ): Promise<Payment>;
  /** Fetches the QR or link as the waiting screen does, pays it at the stand-in, and runs the jobs. */
  payOutside(
    member: TestMember,
    paymentId: string,
    manner?: Manner,
  ): Promise<{ transRef?: string; slipPath?: string }>;
  /** Runs the inquiries, timeouts and `paymentFinal` events that the clock has made due. */
  sweepPayments(): Promise<void>;
}

/** Boots a library's modules on top of `staff`, `member`, `media` and `payments`, with both providers. */
export async function bootWithPayments(
  options: PaymentsBootOptions = {},
): Promise<PaymentsTestServer> {
  let payments!: Payments;
  const { card, points } = { card: testCard, points: testPoints, ...options };
  const allModules = (): ModuleWithPayments[] => server.modules;
  const server: MediaTestServer = await bootWithMedia({
    ...options,
    standIns: [...paymentsStandIns, ...(options.standIns ?? [])],
    modules(platform) {
      // Demo steps run before the server is handed back.
      payments = createPayments(platform, { card, points, allModules: () => modules });
      const modules: ModuleWithPayments[] = [
        staffModule(platform, allModules),
        payments.module,
        { name: 'test-seller', sellers: [testSeller] },
        ...(options.modules?.(platform, payments) ?? []),
      ];
      return modules;
    },
  });
  const { db } = server;
  const available = async (id?: number): Promise<number | undefined> =>
    id === undefined ? undefined : (await readAccount(db, id)).available;

  return {
    ...server,
    payments,
    async addPayer(funds = {}, overrides = {}) {
      const member = await server.addMember(overrides);
      const accounts = await db.transaction(async (tx) => ({
        card:
          funds.card === undefined ? undefined : await fundPurse(tx, member.id, 'baht', funds.card),
        points:
          funds.points === undefined
            ? undefined
            : await fundPurse(tx, member.id, 'points', funds.points),
      }));
      const balances: Payer['balances'] = async () => ({
        card: await available(accounts.card),
        points: await available(accounts.points),
      });
      return { ...member, accounts, balances };
    },
    sell({ id: memberId }, amountSatang, choice, order) {
      const description = { th: 'สินค้าทดสอบ', en: 'Test goods' };
      const whole = { memberId, amountSatang, sellerRef: '1', description, ...order };
      return db.transaction((tx) => payments.open(tx, testSeller, whole, choice));
    },
    async payOutside(member, paymentId, { satang, ...manner } = {}) {
      const { source, chargeReference } = await payments.read(db, paymentId);
      const reference = chargeReference ?? '';
      await member.call(getInstructions, { reference });
      const response = await fetch(
        `${server.url}/sandbox/${source === 'bank_card' ? '2c2p' : 'scb'}/pay`,
        {
          method: 'POST',
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify({ ...manner, reference, amount: satang && wireBaht(satang) }),
        },
      );
      if (!response.ok) throw new Error(`The stand-in refused: ${await response.text()}`);
      await server.runJobs();
      return (await response.json()) as object;
    },
    async sweepPayments() {
      await server.runSchedule('payments.sweep');
      await server.runSchedule('payments.finalise');
      await server.runJobs();
    },
  };
}
export { fundPurse, testCard, testPoints };
