import type { Queryable } from '@krapao/db';
import { beforeCursor, CONSOLE_PAGE, containing, toPage } from '@krapao/http';
import { fullName, memberProfile, membersView } from '@krapao/member/server';
import type { CallInput, CallOutput } from '@krapao/protocol';
import { parseDigits } from '@krapao/thai';
import { and, desc, eq, isNotNull, isNull, or, sql, type SQL } from 'drizzle-orm';
import type { listStores } from '../../contract/staff';
import { stores } from '../schema';
import { summarise } from '../stores/view-store';
import { storeVersions } from './versions';

type Query = CallInput<typeof listStores>;

function filtered({ filter }: Query): SQL | undefined {
  if (!filter) return undefined;
  const matches =
    filter === 'suspended' ? isNotNull(stores.suspension) : eq(stores.verification, filter);
  return and(matches, isNull(stores.shutAt));
}

async function searched(db: Queryable, { search }: Query): Promise<SQL | undefined> {
  if (!search) return undefined;
  const named = await containing(db, stores.id, sql`${stores.name}`, search.split(' '));
  return or(named, eq(stores.ownerId, parseDigits(search, 13) ?? ''));
}

export async function findStores(
  db: Queryable,
  query: Query,
): Promise<CallOutput<typeof listStores>> {
  const rows = await db
    .select({ store: stores, owner: memberProfile })
    .from(stores)
    .innerJoin(membersView, eq(membersView.id, stores.ownerId))
    .where(
      and(filtered(query), await searched(db, query), beforeCursor(stores.serial, query.cursor)),
    )
    .orderBy(desc(stores.serial))
    .limit(CONSOLE_PAGE + 1);
  const page = toPage(rows, CONSOLE_PAGE, ({ store }) => store.serial);
  const items = [];
  // In turn, so that a page does not take the whole pool from payers.
  for (const { store, owner } of page.items) {
    const about = {
      ownerId: owner.id,
      ownerName: fullName(owner),
      version: storeVersions.of(store),
      onlineSales: store.onlineSales,
      returnUrl: store.returnUrl,
    };
    items.push({ ...(await summarise(db, store)), ...about, province: store.address.province });
  }
  return { ...page, items };
}
