import { CSV_TYPE } from '@krapao/csv';
import { defineDownload, type Download, handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { readIssuer } from '@krapao/payments/server';
import { PDF_TYPE } from '@krapao/pdf';
import type { ParsedInput } from '@krapao/protocol';
import { recordAudit } from '@krapao/staff/server';
import { bangkokDay } from '@krapao/thai';
import { shopStaffErrors } from '../../contract/errors';
import { getBatchLink, packMany } from '../../contract/staff-orders';
import type { Context } from '../context';
import { packOrder } from '../orders/fulfil';
import { carrierCsv } from './carrier-file';
import { labelsPdf } from './labels';
import { lockOrders, readParcels } from './rows';

type Batch = ParsedInput<typeof getBatchLink>;

export const batchFile = (keys: Keys): Download<Batch> =>
  defineDownload(keys, 'shopConsole/batchFile', async (db, { ids, file }: Batch) => {
    const parcels = await readParcels(db, ids);
    const name = `${file}-${bangkokDay(db.now())}`;
    if (parcels.length === 0) return undefined;
    if (file === 'carrier')
      return { name: `${name}.csv`, type: CSV_TYPE, body: carrierCsv(parcels) };
    return {
      name: `${name}.pdf`,
      type: PDF_TYPE,
      body: await labelsPdf(parcels, await readIssuer(db), db.now()),
    };
  });

export function batchCalls(context: Context, file: Download<Batch>): Handler[] {
  return [
    handle(packMany, ({ db, caller, input: { ids } }) =>
      db.transaction(async (tx) => {
        const found = await lockOrders(tx, ids);
        const paid = found.filter(({ status }) => status === 'paid');
        for (const order of paid) {
          await packOrder(tx, context, order);
          await recordAudit(tx, caller, { action: 'shop.pack', subject: `order:${order.id}` });
        }
        const ready = new Set(
          found.flatMap(({ id, status }) => (status === 'paid' || status === 'packed' ? id : [])),
        );
        return { packed: ready.size, skipped: ids.filter((id) => !ready.has(id)) };
      }),
    ),

    // Both files hold addresses and whole phone numbers.
    handle(getBatchLink, ({ db, caller, input }) =>
      db.transaction(async (tx) => {
        const ids = (await readParcels(tx, input.ids)).map(({ id }) => id);
        if (ids.length === 0) throw shopStaffErrors.refusal('nothing_to_ship');
        await recordAudit(tx, caller, {
          action: 'shop.batch',
          subject: `order:${ids[0]}`,
          details: { file: input.file, orders: ids.length },
        });
        return file.link(tx.now(), { ...input, ids });
      }),
    ),
  ];
}
