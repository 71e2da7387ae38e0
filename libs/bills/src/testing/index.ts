import {
  bootWithPayments,
  type Payer,
  type PaymentsBootOptions,
  type PaymentsTestServer,
} from '@krapao/payments/testing';
import { MINUTE_MS } from '@krapao/thai';
import { topUpMobile } from '../contract';
import { billsModule } from '../server';
import { storeCatalogue } from '../server/catalogue/refresh';
import { DEMO_CATALOGUE, DEMO_PREPAID_SATANG } from '../server/demo-catalogue';
import { bookMovement } from '../server/prepaid/account';
import { wePayStandIn } from '../server/stand-in';
import { readCatalogue } from '../server/supplier/wepay-catalogue';

export interface TestOrder {
  id: string;
  payer: Payer;
  /** Its status, and what is available on the card. */
  state(): Promise<[string, number | undefined]>;
}

export interface BillsTestServer extends PaymentsTestServer {
  /** Drives the stand-in, as the sandbox page would. */
  wePay(control: 'mode' | 'decide' | 'balance', body: object): Promise<void>;
  /** ฿100 of a new member's ฿1,000, on hold and not yet sent. */
  holdTopUp(mobile?: string): Promise<TestOrder>;
  /** Sweeps the pending orders, so many minutes on. */
  sweepAfter(minutes: number): Promise<void>;
}

/** With the stand-in's catalogue, and its balance booked as a deposit. */
export async function bootBills(
  options: Pick<PaymentsBootOptions, 'engine' | 'env'> = {},
): Promise<BillsTestServer> {
  const server = await bootWithPayments({
    ...options,
    standIns: [wePayStandIn],
    modules: (platform, payments) => [billsModule(platform, payments)],
  });
  await server.db.transaction(async (tx) => {
    await storeCatalogue(tx, readCatalogue(DEMO_CATALOGUE) ?? []);
    await bookMovement(tx, 'deposit', DEMO_PREPAID_SATANG, 'TEST');
  });

  return {
    ...server,
    async wePay(control, body) {
      const request = {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
      };
      const response = await fetch(`${server.url}/sandbox/wepay/${control}`, request);
      if (!response.ok) throw new Error(`The stand-in refused: ${await response.text()}`);
    },
    async holdTopUp(mobile = '0812345678') {
      const payer = await server.addPayer({ card: 100_000 });
      const order = {
        network: 'ais',
        mobile,
        amountSatang: 10_000,
        choice: { source: 'card' },
        pinCode: payer.pin,
      } as const;
      const { transactionId } = await payer.call(topUpMobile, order);
      const state: TestOrder['state'] = async () => {
        const [row] = await server.db.query<{ status: string }>(
          'select status from bills.orders where id = $1',
          [transactionId],
        );
        return [row?.status ?? '', (await payer.balances()).card];
      };
      return { id: transactionId, payer, state };
    },
    async sweepAfter(minutes) {
      server.clock.advance(minutes * MINUTE_MS);
      await server.runSchedule('bills.sweep-orders');
      await server.runJobs();
    },
  };
}
