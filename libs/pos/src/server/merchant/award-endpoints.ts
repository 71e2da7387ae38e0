import { absoluteLink } from '@krapao/protocol';
import * as z from 'zod/mini';
import {
  award,
  AWARD_ERRORS,
  byAward,
  cashSale,
  claimRoute,
  VOID_ERRORS,
} from '../../contract/awards';
import { voidAward } from '../awards/end-award';
import { findCustomer } from '../awards/find-customer';
import { giveAward } from '../awards/give-award';
import { requireAward, viewAward } from '../awards/rows';
import type { AwardRow } from '../awards/schema';
import type { PosContext } from '../ports';
import { requireStore } from '../stores/rows';
import { type Endpoint, postOnce, repeatable } from './endpoint';

const output = z.extend(award, { claimUrl: z.nullable(z.string()) });

export function awardEndpoints(context: PosContext): Endpoint[] {
  const view = (row: AwardRow): z.output<typeof output> => ({
    ...viewAward(row),
    claimUrl:
      row.status === 'unclaimed' ? absoluteLink(context.publicUrl, claimRoute(row.id)) : null,
  });

  return [
    postOnce(
      {
        path: '/awards',
        summary: 'Gives points for a cash sale, or sets them aside to be claimed',
        input: cashSale,
        output,
        errors: AWARD_ERRORS,
      },
      {
        async prepare({ db, merchant: { storeId, keyId }, input }) {
          return findCustomer(
            db,
            context.keys,
            await requireStore(db, { storeId }),
            { keyId },
            input,
          );
        },
        commit: async (tx, { store, clerk, input: sale }, customer) =>
          view(await giveAward(tx, context, { store, clerk, customer, sale })),
      },
    ),

    repeatable(
      'GET',
      {
        path: '/awards/:id',
        summary: 'One award',
        input: byAward,
        output,
        errors: ['award_not_found'],
      },
      async ({ db, merchant, input }) => view(await requireAward(db, input.id, merchant.storeId)),
    ),

    postOnce(
      {
        path: '/awards/:id/void',
        summary: 'Takes back one of today’s awards',
        input: byAward,
        output,
        errors: VOID_ERRORS,
      },
      {
        commit: async (tx, { store, input }) =>
          view(await voidAward(tx, context, store, await requireAward(tx, input.id, store.id))),
      },
    ),
  ];
}
