import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { and, eq } from 'drizzle-orm';
import {
  listAddresses,
  removeAddress,
  saveInvoiceAddress,
  saveShipAddress,
  shopErrors,
} from '../../contract';
import { addresses } from '../schema';
import { readAddressBook, saveAddress } from './address-book';

export function addressCalls(keys: Keys): Handler[] {
  return [
    handle(listAddresses, ({ db, caller }) => readAddressBook(db, keys, caller.memberId)),
    handle(saveShipAddress, ({ db, caller: { memberId }, input }) =>
      db.transaction((tx) => saveAddress(tx, keys, { memberId, kind: 'ship' }, input)),
    ),
    handle(saveInvoiceAddress, ({ db, caller: { memberId }, input }) =>
      db.transaction((tx) => saveAddress(tx, keys, { memberId, kind: 'invoice' }, input)),
    ),
    handle(removeAddress, async ({ db, caller, input }) => {
      const own = and(eq(addresses.id, input.id), eq(addresses.memberId, caller.memberId));
      const removed = await db.delete(addresses).where(own).returning();
      if (removed.length === 0) throw shopErrors.refusal('address_not_found');
      return {};
    }),
  ];
}
