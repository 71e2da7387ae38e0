import type { Queryable } from '@krapao/db';
import { beforeCursor, toPage } from '@krapao/http';
import { REFUND_ERRORS } from '@krapao/payments/contract';
import { text } from '@krapao/protocol';
import { absoluteLink, cursor, hundredths, pageOf } from '@krapao/protocol';
import { and, eq } from 'drizzle-orm';
import * as z from 'zod/mini';
import { posErrors } from '../../contract/errors';
import { QR_LIMITS, qrRoute } from '../../contract/qrs';
import { newId } from '../new-id';
import type { PosContext } from '../ports';
import { issueBill, withdrawQr } from '../qrs/issue-qr';
import { refund } from '../sales/refund';
import { type Charge, chargeFacts, factsOfCharge, readCharges, requireCharge } from './charges';
import { type Endpoint, postOnce, repeatable } from './endpoint';
import { charges } from './schema';

const PAGE = 100;
const byId = z.object({ id: text(64) });
const reference = text(QR_LIMITS.noteLength).check(z.minLength(1));
const output = z.extend(chargeFacts, { payUrl: z.string() });

export function chargeEndpoints({ publicUrl, payments }: PosContext): Endpoint[] {
  const view = (db: Queryable, found: Charge): z.output<typeof output> => ({
    ...factsOfCharge(found, db.now()),
    payUrl: absoluteLink(publicUrl, qrRoute(found.qr.code)),
  });
  const read = async (
    db: Queryable,
    storeId: string,
    id: string,
  ): Promise<z.output<typeof output>> => view(db, await requireCharge(db, storeId, id));

  return [
    postOnce(
      {
        path: '/charges',
        summary: 'Asks for one payment, by a link that works as a QR or from a website',
        input: z.object({ amountSatang: hundredths, reference, inPerson: z.optional(z.boolean()) }),
        output,
        errors: ['store_not_ready', 'store_closed', 'over_daily_limit', 'too_many_qrs'],
      },
      {
        async commit(tx, { store, clerk, input: { amountSatang, reference, inPerson } }) {
          const id = newId('ch');
          const terms = { amountSatang, note: reference, chargeId: id, online: !inPerson };
          const { code: qrCode, expiresAt } = await issueBill(tx, store, terms);
          const times = { createdAt: tx.now(), lapsesAt: new Date(expiresAt) };
          await tx
            .insert(charges)
            .values({ ...clerk, ...times, id, qrCode, reference, storeId: store.id });
          return read(tx, store.id, id);
        },
      },
    ),

    repeatable(
      'GET',
      {
        path: '/charges',
        summary: 'The store’s charges, newest first',
        input: z.object({ reference: z.optional(reference), cursor }),
        output: pageOf(output),
        errors: [],
      },
      async ({ db, merchant, input }) => {
        const named = input.reference ? eq(charges.reference, input.reference) : undefined;
        const only = and(named, beforeCursor(charges.serial, input.cursor));
        const rows = await readCharges(db, merchant.storeId, only, PAGE + 1);
        const page = toPage(rows, PAGE, ({ charge }) => charge.serial);
        return { ...page, items: page.items.map((found) => view(db, found)) };
      },
    ),

    repeatable(
      'GET',
      {
        path: '/charges/:id',
        summary: 'One charge',
        input: byId,
        output,
        errors: ['charge_not_found'],
      },
      ({ db, merchant, input }) => read(db, merchant.storeId, input.id),
    ),

    postOnce(
      {
        path: '/charges/:id/cancel',
        summary: 'Stops a waiting charge from being paid',
        input: byId,
        output,
        errors: ['charge_not_found', 'qr_used'],
      },
      {
        async commit(tx, { store, input }) {
          const found = await requireCharge(tx, store.id, input.id);
          if (view(tx, found).status !== 'expired') await withdrawQr(tx, store, found.qr.code);
          return read(tx, store.id, input.id);
        },
      },
    ),

    postOnce(
      {
        path: '/charges/:id/refund',
        summary: 'Gives back part of a paid charge, or all that is left of it',
        input: z.extend(byId, { amountSatang: z.optional(hundredths) }),
        output,
        errors: [
          'charge_not_found',
          'charge_not_paid',
          'refund_cap',
          ...REFUND_ERRORS,
          'owner_cannot_pay',
        ],
      },
      {
        async commit(tx, { store, clerk, input }) {
          const { sale } = await requireCharge(tx, store.id, input.id);
          if (!sale) throw posErrors.refusal('charge_not_paid');
          const { amountSatang = sale.amountSatang - sale.refundedSatang } = input;
          await refund(tx, payments, {
            storeId: store.id,
            paymentId: sale.paymentId,
            amountSatang,
            clerk,
          });
          return read(tx, store.id, input.id);
        },
      },
    ),
  ];
}
