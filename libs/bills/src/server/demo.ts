import type { Tx } from '@krapao/db';
import type { DemoStep } from '@krapao/http';
import { DEMO_MEMBER_IDS } from '@krapao/member/server';
import { readBiller } from './catalogue/billers';
import { storeCatalogue } from './catalogue/refresh';
import type { Context } from './context';
import { DEMO_CATALOGUE, DEMO_PREPAID_SATANG } from './demo-catalogue';
import { markDelivered, updateOrder } from './orders/end-order';
import { openOrder, type OrderRequest } from './orders/open-order';
import { bookMovement } from './prepaid/account';
import { keepBill } from './saved/calls';
import { readCatalogue } from './supplier/wepay-catalogue';

const { verified: memberId } = DEMO_MEMBER_IDS;
const HOME = ['020012345678'];

type PastOrder = Pick<OrderRequest, 'references' | 'amountSatang' | 'choice'> & {
  billerId: string;
};

export function billsDemo(context: Context): DemoStep[] {
  async function deliver(tx: Tx, { billerId, ...request }: PastOrder): Promise<void> {
    const order = await openOrder(tx, context, {
      ...request,
      memberId,
      biller: await readBiller(tx, billerId),
    });
    // The stand-in never saw this order, and the two balances must still agree.
    await bookMovement(tx, 'deposit', order.costSatang, `DEMO${order.id}`);
    await updateOrder(tx, order, { standing: 'done' });
    await markDelivered(tx, context, order, { demo: true });
  }
  return [
    {
      id: 'catalogue',
      daysAgo: 60,
      time: '09:00',
      isSetUp: true,
      async run(tx) {
        await storeCatalogue(tx, readCatalogue(DEMO_CATALOGUE) ?? []);
        await bookMovement(tx, 'deposit', DEMO_PREPAID_SATANG, 'DEMO');
      },
    },
    {
      id: 'electricity',
      daysAgo: 28,
      time: '19:40',
      async run(tx) {
        await deliver(tx, {
          billerId: 'PEA',
          references: HOME,
          amountSatang: 21_450,
          choice: { source: 'card' },
        });
        await keepBill(tx, memberId, { billerId: 'PEA', references: HOME, name: 'ค่าไฟบ้านแม่' });
      },
    },
    {
      id: 'top-up',
      daysAgo: 12,
      time: '08:15',
      run: (tx) =>
        deliver(tx, {
          billerId: 'true',
          references: ['0890000012'],
          amountSatang: 5000,
          choice: { source: 'points' },
        }),
    },
  ];
}
