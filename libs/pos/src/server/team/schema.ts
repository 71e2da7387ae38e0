import { bigint, boolean, index, text, unique, uuid } from 'drizzle-orm/pg-core';
import type { StoreRole } from '../../contract/team';
import { int8, schema, toMember, toStore } from '../schema';

/** An invitation until it is accepted. Removal deletes it. */
export const staff = schema.table(
  'staff',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    storeId: uuid().notNull().references(toStore),
    memberId: text().notNull().references(toMember),
    role: text().$type<StoreRole>().notNull(),
    accepted: boolean().notNull().default(false),
  },
  (table) => [unique('one_post').on(table.storeId, table.memberId), index().on(table.memberId)],
);
