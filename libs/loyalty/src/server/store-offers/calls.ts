import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import type { CallOutput, ParsedInput } from '@krapao/protocol';
import { addMs, bangkokDay, DAY_MS, formatBaht } from '@krapao/thai';
import { eq, inArray } from 'drizzle-orm';
import { loyaltyErrors } from '../../contract/errors';
import {
  createStoreOffer,
  listStampCards,
  listStoreOffers,
  MOST_STORE_COUPONS,
  stopStoreOffer,
  type StoreOffer,
} from '../../contract/store-offers';
import { type Context, storeNames } from '../context';
import { lookUpForm, newCode } from '../coupons/code-text';
import { coupons } from '../coupons/schema';
import { takeTurn } from '../take-turn';
import { t } from '../texts';
import { isRunning, mostOf, type OwnOffer, readOwnOffers, runningAt, wordsOf } from './rows';
import { storeCards, storeStamps } from './schema';
import { looseStamps } from './stamps';

const PRIZE_DAYS = 60;
const MOST_SHOWN = 20;

type Results = Pick<StoreOffer, 'customers' | 'sales' | 'salesSatang' | 'costSatang'>;

const RESULTS = `
  select count(distinct member_id) as customers, count(*) as sales, coalesce(sum(satang), 0)::bigint as "salesSatang",
         (select coalesce(sum(saving_satang), 0)::bigint from loyalty.uses where coupon_id = $1 and not freed) as "costSatang"
    from (select member_id, satang from loyalty.store_stamps where coupon_id = $1
          union all
          select u.member_id, p.amount_satang - p.refunded_satang
            from loyalty.uses u join payments.payments_view p on p.id = u.payment_id
           where u.coupon_id = $1 and not u.freed) sold`;

async function viewOffer(db: Queryable, offer: OwnOffer): Promise<StoreOffer> {
  const { coupon, card, given } = offer;
  return {
    ...onlyRow(await db.query<Results>(RESULTS, [coupon.id])),
    given,
    id: coupon.id,
    card: card && { stamps: card.stamps, item: coupon.name.th },
    valueSatang: coupon.valueSatang,
    minSatang: card?.minSatang ?? coupon.minSatang,
    most: mostOf(offer),
    words: wordsOf(offer),
    lastDay: coupon.lastDay ?? '',
    running: isRunning(offer, db.now()),
  };
}

type OwnedStore = { id: string; name: string };

async function requireOwnStore(
  db: Queryable,
  context: Context,
  ownerId: string,
  storeId?: string | null,
): Promise<OwnedStore> {
  const [store] =
    (storeId && (await context.findStores?.(db, { ids: [storeId], sellingFor: ownerId }))) || [];
  if (!store) throw loyaltyErrors.refusal('offer_not_found');
  return store;
}

async function startOffer(
  tx: Tx,
  store: OwnedStore,
  terms: ParsedInput<typeof createStoreOffer>,
): Promise<number> {
  const { card, valueSatang, minSatang, most, days } = terms;
  await takeTurn(tx, store.id);
  const alike = (await runningAt(tx, [store.id])).filter((offer) => !offer.card === !card);
  const max = card ? 1 : MOST_STORE_COUPONS;
  if (alike.length >= max) throw loyaltyErrors.refusal('too_many_offers', { max });

  const code = newCode();
  const benefit = card
    ? { kind: 'item' as const, name: { th: card.item, en: card.item }, minSatang: 0 }
    : {
        kind: 'amount' as const,
        name: t('storeOffers.couponName', { value: formatBaht(valueSatang) }),
        minSatang,
        publicCode: code,
        publicLookUp: lookUpForm(code),
        maxUses: most,
      };
  const row = {
    ...benefit,
    valueSatang,
    place: 'stores' as const,
    storeIds: [store.id],
    ownStoreId: store.id,
    firstDay: bangkokDay(tx.now()),
    lastDay: bangkokDay(addMs(tx.now(), (days - 1) * DAY_MS)),
    validDays: PRIZE_DAYS,
    perPerson: 1,
  };
  const { id } = onlyRow(await tx.insert(coupons).values(row).returning());
  if (card)
    await tx
      .insert(storeCards)
      .values({ couponId: id, stamps: card.stamps, minSatang, mostPrizes: most });
  return id;
}

export async function readStampCards(
  db: Queryable,
  context: Context,
  memberId: string,
): Promise<CallOutput<typeof listStampCards>> {
  const stamped = db
    .select({ id: storeStamps.couponId })
    .from(storeStamps)
    .where(eq(storeStamps.memberId, memberId));
  const offers = (await readOwnOffers(db, inArray(coupons.id, stamped))).filter((offer) =>
    isRunning(offer, db.now()),
  );
  const names = await storeNames(
    db,
    context,
    offers.flatMap(({ coupon }) => coupon.storeIds),
  );
  const cards = [];
  for (const offer of offers) {
    const { coupon, card } = offer;
    if (!card) continue;
    const stamps = Math.max(0, await looseStamps(db, card, memberId));
    const storeName = names.get(coupon.ownStoreId ?? '') ?? '';
    cards.push({ id: coupon.id, storeName, words: wordsOf(offer), stamps, of: card.stamps });
  }
  return cards;
}

/** The store bears these and the operator pays nothing, so no second person is asked. */
export const storeOfferCalls = (context: Context): Handler[] => [
  handle(listStoreOffers, async ({ db, caller, input }) => {
    const { id } = await requireOwnStore(db, context, caller.memberId, input.storeId);
    const views = [];
    for (const offer of await readOwnOffers(db, eq(coupons.ownStoreId, id), MOST_SHOWN))
      views.push(await viewOffer(db, offer));
    return views;
  }),

  handle(createStoreOffer, async ({ db, caller, input }) => {
    const store = await requireOwnStore(db, context, caller.memberId, input.storeId);
    return { id: await db.transaction((tx) => startOffer(tx, store, input)) };
  }),

  handle(stopStoreOffer, async ({ db, caller, input: { id } }) => {
    const [offer] = await readOwnOffers(db, eq(coupons.id, id));
    await requireOwnStore(db, context, caller.memberId, offer?.coupon.ownStoreId);
    await db.update(coupons).set({ stopped: true }).where(eq(coupons.id, id));
    return {};
  }),

  handle(listStampCards, ({ db, caller }) => readStampCards(db, context, caller.memberId)),
];
