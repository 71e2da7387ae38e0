import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { and, eq, gt, isNull, or, sql } from 'drizzle-orm';
import {
  editStore,
  getStore,
  listMyStores,
  moveStore,
  registerStore,
  setOpeningHours,
  shutStore,
  submitStore,
} from '../../contract';
import { setListed } from '../../contract/directory';
import { closeShifts } from '../counter/shifts';
import type { PosPorts } from '../ports';
import { shifts, stores } from '../schema';
import { staff } from '../team/schema';
import { changeOwnStore, ownStore } from './as-owner';
import { referredStores } from './referred-stores';
import { updateStore } from './rows';
import { addStore, changeDetails, move } from './save-store';
import { submit } from './verify-store';
import { summarise, viewStore } from './view-store';

export const storeCalls = (keys: Keys, ports: PosPorts): Handler[] => [
  handle(listMyStores, async ({ db, caller: { memberId } }) => {
    const own = await db
      .select()
      .from(stores)
      .where(and(eq(stores.ownerId, memberId), or(isNull(stores.shutAt), gt(stores.saleCount, 0))))
      .orderBy(sql`${stores.shutAt} desc nulls first`, stores.serial);
    return {
      stores: await Promise.all(own.map((store) => summarise(db, store))),
      referred: await referredStores(db, memberId, ports),
    };
  }),
  handle(getStore, async (request) => viewStore(request.db, keys, await ownStore(request))),
  handle(registerStore, async ({ db, caller, input }) => {
    await db.transaction((tx) => addStore(tx, caller.memberId, input));
    return {};
  }),
  handle(editStore, (request) =>
    changeOwnStore(request, (tx, store) => changeDetails(tx, store, request.input)),
  ),
  handle(moveStore, (request) =>
    changeOwnStore(request, (tx, store) => move(tx, store, request.input.position)),
  ),
  handle(setOpeningHours, (request) =>
    changeOwnStore(request, (tx, store) => updateStore(tx, store, { hours: request.input.hours })),
  ),
  handle(setListed, (request) =>
    changeOwnStore(request, (tx, store) =>
      updateStore(tx, store, { listed: request.input.listed }),
    ),
  ),

  handle(submitStore, (request) => changeOwnStore(request, submit)),
  handle(shutStore, (request) =>
    changeOwnStore(request, async (tx, store) => {
      await closeShifts(tx, eq(shifts.storeId, store.id));
      await tx.delete(staff).where(eq(staff.storeId, store.id));
      await updateStore(tx, store, { shutAt: tx.now() });
    }),
  ),
];
