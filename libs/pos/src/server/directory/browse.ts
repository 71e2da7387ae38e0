import type { Queryable } from '@krapao/db';
import { beforeCursor, cursorParts, toPage } from '@krapao/http';
import { formatPlace } from '@krapao/member/contract';
import { membersView } from '@krapao/member/server';
import type { Page, ParsedInput } from '@krapao/protocol';
import { readSetting } from '@krapao/settings';
import { and, desc, sql, type SQL } from 'drizzle-orm';
import type { browseStores } from '../../contract/directory';
import type { Listing } from '../../contract/directory';
import { isOpenAt } from '../../contract/hours';
import type { Position } from '../../contract/position';
import { metresBetween } from '../distance';
import type { PosPorts } from '../ports';
import { IS_LISTED, NARROWING, type Store, STORE_POINT, stores } from '../schema';
import { posSettings } from '../settings';
import { matching } from './matching';

const PAGE = 20;

const OWNER_CAN_SELL = sql`(select ${membersView.status} = 'active' and ${membersView.tier} = 'verified'
  from ${membersView} where ${membersView.id} = ${stores.ownerId})`;
const IS_FUNDED = sql<boolean>`exists (select from ledger.accounts_view a where a.id = fund_account_id and a.balance > a.held)`;

type Query = ParsedInput<typeof browseStores>;

interface Found {
  store: Store;
  isFunded: boolean;
}

async function newest(
  db: Queryable,
  shown: SQL | undefined,
  cursor?: string,
): Promise<Page<Found>> {
  const rows = await db
    .select({ store: stores, isFunded: IS_FUNDED })
    .from(stores)
    .where(and(shown, beforeCursor(stores.serial, cursor)))
    .orderBy(desc(stores.serial))
    .limit(PAGE + 1);
  return toPage(rows, PAGE, ({ store }) => store.serial);
}

/** The index gives stores in order of distance, so a page reads no more as they grow. */
async function nearest(
  db: Queryable,
  shown: SQL | undefined,
  near: Position,
  cursor?: string,
): Promise<Page<Found>> {
  // To about a metre, which also keeps a vanishingly small figure from underflowing in the query.
  const [x, y] = [near.longitude * NARROWING, near.latitude].map((degrees) => degrees.toFixed(5));
  const away = sql<number>`(${STORE_POINT} <-> point(${x}::float8, ${y}::float8))`;
  const [last, serial] = cursor
    ? cursorParts(cursor, /^(\d{1,3}(?:\.\d{1,25})?(?:e-\d\d?)?):(\d{1,15})$/)
    : [];
  const after = cursor
    ? sql`(${away}, ${stores.serial}) > (${last}::float8, ${serial}::bigint)`
    : undefined;
  // With ties, since the stores of one market may share a position.
  const next = sql`${stores.serial} = any(array(select serial from ${stores} where ${and(shown, after)}
    order by ${away} fetch first ${sql.raw(String(PAGE + 1))} rows with ties))`;
  const rows = await db
    .select({ store: stores, isFunded: IS_FUNDED, away })
    .from(stores)
    .where(next)
    .orderBy(away, stores.serial)
    .limit(PAGE + 1);
  return toPage(rows, PAGE, (row) => `${row.away}:${row.store.serial}`);
}

export async function browse(
  db: Queryable,
  ports: PosPorts,
  { near, search, cursor }: Query,
): Promise<Page<Listing>> {
  const shown = and(IS_LISTED, await matching(db, search ?? ''), OWNER_CAN_SELL);
  const page = await (near ? nearest(db, shown, near, cursor) : newest(db, shown, cursor));

  const offers = await ports.loyalty?.offersAt(
    db,
    page.items.map(({ store }) => store.id),
  );
  const usualRate = await readSetting(db, posSettings.awardRate);
  const items = page.items.map(({ store, isFunded }) => ({
    storeId: store.id,
    name: store.name,
    place: formatPlace(store.address),
    position: store.position,
    metres: near ? Math.round(metresBetween(near, store.position)) : null,
    hours: store.hours,
    openNow: isOpenAt(store.hours, db.now()),
    awardBasisPoints: isFunded ? (store.awardBasisPoints ?? usualRate) : 0,
    offers: offers?.get(store.id) ?? [],
  }));
  // The index's distance is flat, and so a few percent out.
  return { ...page, items: items.sort((a, b) => (a.metres ?? 0) - (b.metres ?? 0)) };
}
