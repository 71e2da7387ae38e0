import { beforeCursor, handle, handleOnce, type Handler, PHONE_PAGE, toPage } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { verifyPin } from '@krapao/member/server';
import type { Payments } from '@krapao/payments/server';
import {
  getPulse,
  getSalesChart,
  isOpenAt,
  listSales,
  refundSale,
  salesFileLink,
} from '../../contract';
import { posErrors } from '../../contract/errors';
import { findOpenShift } from '../counter/shifts';
import { ownStore } from '../stores/as-owner';
import { lockStore } from '../stores/rows';
import { roleAt } from '../team/posts';
import { readSales } from './read-sales';
import { refund } from './refund';
import type { SalesFile } from './sales-file';
import { sales } from './schema';
import { chartOf } from './totals';

export const saleCalls = (keys: Keys, payments: Payments, file: SalesFile): Handler[] => [
  handle(listSales, async (request) => {
    const { id } = await ownStore(request);
    const only = beforeCursor(sales.number, request.input.cursor);
    const rows = await readSales(request.db, id, { only, limit: PHONE_PAGE + 1 });
    return toPage(rows, PHONE_PAGE, ({ number }) => number);
  }),
  handle(getPulse, async (request) => {
    const { id, changes, hours } = await ownStore(request);
    const [latest = null] = await readSales(request.db, id, { limit: 1 });
    return { changes, latest, openNow: isOpenAt(hours, request.db.now()) };
  }),
  handle(getSalesChart, async (request) => chartOf(request.db, (await ownStore(request)).id)),
  handle(salesFileLink, async (request) => {
    await ownStore(request);
    return file.link(request.db.now(), request.input);
  }),
  handleOnce(refundSale, {
    prepare: ({ db, caller, input }) => verifyPin(db, keys, caller.memberId, input.pinCode),
    async commit(tx, { caller: { memberId }, input }) {
      const store = await lockStore(tx, { storeId: input.storeId });
      const shift = await findOpenShift(tx, memberId);
      const clerk = shift?.storeId === store.id ? { memberId, shiftId: shift.id } : undefined;
      const role = await roleAt(tx, store, memberId);
      if (role !== 'owner' && !(role && clerk)) throw posErrors.refusal('store_not_found');
      if (role === 'cashier') throw posErrors.refusal('managers_only');
      return { transactionId: await refund(tx, payments, { ...input, clerk }) };
    },
  }),
];
