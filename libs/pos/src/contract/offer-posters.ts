import { fileId, picture, type Purpose } from '@krapao/media/contract';
import { defineCall, language, localized, nothing, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { byStore } from './stores';

export const POSTER_LIMITS = { headline: 60, detail: 100 } as const;
export const POSTER_LOOKS = ['bold', 'bright', 'plain'] as const;

/** It is never attached, so it is swept after a day. */
export const POSTER_PHOTO: Purpose = {
  name: 'poster-photo',
  uploadedBy: 'member',
  privacy: 'private',
  longestSide: 1600,
};

/** The server draws these, and takes none as an upload. */
export const POSTER: Purpose = {
  name: 'store-poster',
  uploadedBy: 'member',
  privacy: 'private',
  longestSide: 1700,
  inGallery: true,
};

const runningOffer = z.object({ offerId: z.int(), words: localized(400), lastDay: z.string() });
export type RunningOffer = z.output<typeof runningOffer>;

export const listPosterOffers = defineCall({
  path: 'posBackend/posterOffers',
  summary: 'The running coupons and stamp card of a store of the caller’s, which a poster can show',
  access: 'member',
  readOnly: true,
  input: byStore,
  output: z.array(runningOffer),
  errors: ['store_not_found', 'store_not_ready'],
});

const madePoster = z.object({
  picture,
  /** For LINE. Its links last 30 days once the poster is kept. */
  message: z.object({ originalContentUrl: z.string(), previewImageUrl: z.string() }),
});
export type MadePoster = z.output<typeof madePoster>;

export const makePoster = defineCall({
  path: 'posBackend/makePoster',
  summary: 'Draws a poster from a photo and an offer, with the store’s standing QR',
  access: 'member',
  input: z.extend(byStore, {
    photoId: fileId,
    headline: text(POSTER_LIMITS.headline).check(z.minLength(1)),
    detail: z._default(text(POSTER_LIMITS.detail), ''),
    offerId: z.optional(z.int()),
    look: z._default(z.enum(POSTER_LOOKS), 'bold'),
    /** Of our own words on it. */
    language: z._default(language, 'th'),
  }),
  output: madePoster,
  errors: [
    'store_not_found',
    'store_not_ready',
    'offer_ended',
    'headline_blank',
    'file_not_found',
    'quota_exceeded',
  ],
  makesStale: ['files'],
});

export const keepPoster = defineCall({
  path: 'posBackend/keepPoster',
  summary: 'Keeps a poster of the caller’s in their gallery. Otherwise it goes after a day',
  access: 'member',
  input: z.object({ posterId: fileId }),
  output: nothing,
  errors: ['file_not_found'],
  makesStale: ['files'],
});
