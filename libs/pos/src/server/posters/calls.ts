import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import type { Queryable } from '@krapao/db';
import { countAgainstLimit, handle, type Handler } from '@krapao/http';
import {
  attachFile,
  chatMessageOf,
  createLibrary,
  pictureOf,
  requireOwnFile,
  takeTurn,
} from '@krapao/media/server';
import { hasInk } from '@krapao/pdf';
import { absoluteLink, type Localized } from '@krapao/protocol';
import { dateText } from '@krapao/texts';
import { startOfBangkokDay } from '@krapao/thai';
import { posErrors } from '../../contract/errors';
import {
  keepPoster,
  listPosterOffers,
  makePoster,
  POSTER,
  POSTER_PHOTO,
} from '../../contract/offer-posters';
import { qrRoute } from '../../contract/qrs';
import type { PosContext } from '../ports';
import { findStandingQr } from '../qrs/rows';
import type { Store } from '../schema';
import { ownStore } from '../stores/as-owner';
import { requireReady } from '../stores/readiness';
import { t } from '../texts';
import { drawPoster, type PosterContent } from './draw-poster';
import { waysToPay } from './ways-to-pay';

// Drawing one takes a processor for some tenths of a second.
const POSTERS = { name: 'pos.posters', max: 60, windowSeconds: 3600 };

/** The offer's words are the coupon's own terms, so a poster cannot misstate them. */
async function ticketFor(
  db: Queryable,
  { loyalty, payments }: PosContext,
  store: Store,
  offerId?: number,
): Promise<[Localized, Localized, Localized]> {
  if (offerId === undefined) {
    return [t('poster.scan'), await waysToPay(db, payments, store), t('poster.with')];
  }
  const offer = (await loyalty?.runningOffers(db, store.id))?.find(
    (one) => one.offerId === offerId,
  );
  if (!offer) throw posErrors.refusal('offer_ended');
  const day = dateText(startOfBangkokDay(offer.lastDay));
  return [t('poster.offer'), offer.words, t('poster.until', { day })];
}

export function posterCalls(context: PosContext): Handler[] {
  const library = createLibrary(context);
  return [
    handle(listPosterOffers, async (request) => {
      const store = await ownStore(request);
      await requireReady(request.db, store);
      return (await context.loyalty?.runningOffers(request.db, store.id)) ?? [];
    }),

    handle(makePoster, async (request) => {
      const {
        db,
        caller: { memberId },
        input,
      } = request;
      const store = await ownStore(request);
      // It bears the operator's logo, so only a store that an officer has verified makes one.
      await requireReady(db, store);
      const qr = await findStandingQr(db, store.id);
      if (!qr) throw posErrors.refusal('store_not_ready');
      if (!hasInk(input.headline)) throw posErrors.refusal('headline_blank');
      const photo = await requireOwnFile(db, memberId, POSTER_PHOTO, input.photoId);
      const [above, words, below] = await ticketFor(db, context, store, input.offerId);
      await countAgainstLimit(db, `member:${memberId}`, POSTERS);

      const { language } = input;
      const content: PosterContent = {
        ...input,
        storeName: store.name,
        ticket: [above[language], words[language], below[language]],
        qrCaption: t('poster.scanAtStore')[language],
        qrValue: absoluteLink(context.publicUrl, qrRoute(qr.code)),
      };
      const pixels = await buffer(await library.read(photo, 'full'));
      const source = [await takeTurn(() => drawPoster(content, pixels))];
      const file = await library.save(db, { purpose: POSTER, memberId, key: randomUUID(), source });
      const { originalContentUrl, previewImageUrl } = chatMessageOf(context, file, db.now());
      return {
        picture: pictureOf(context.keys, file, db.now()),
        message: { originalContentUrl, previewImageUrl },
      };
    }),

    handle(keepPoster, async ({ db, caller: { memberId }, input }) => {
      const { id, attached } = await requireOwnFile(db, memberId, POSTER, input.posterId);
      if (!attached) await db.transaction((tx) => attachFile(tx, POSTER, memberId, id));
      return {};
    }),
  ];
}
