import { fileId, type Purpose } from '@krapao/media/contract';
import { defineCall, nothing, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { albumId } from './albums';
import { listItems, MAX_AT_ONCE } from './items';

export const GALLERY_PHOTO: Purpose = {
  name: 'gallery-photo',
  uploadedBy: 'member',
  privacy: 'private',
  longestSide: 2560,
  inGallery: true,
};

export const FILE_NAME_MAX_LENGTH = 200;

/** SHA-256 of the file on the phone, before it is shrunk. */
const fingerprint = z.string().check(z.regex(/^[0-9a-f]{64}$/));

const sync = z.object({
  /** Of different photos. */
  total: z.int(),
  pending: z.array(fingerprint),
  albumId: z.nullable(albumId),
});
export type Sync = z.output<typeof sync>;

const improvement = z.object({
  status: z.enum(['running', 'finished', 'stalled']),
  total: z.int(),
  done: z.int(),
  changed: z.int(),
});
export type Improvement = z.output<typeof improvement>;

export const getTasks = defineCall({
  path: 'gallery/tasks',
  summary: 'The caller’s photo sync and album improvement, until they are closed',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.object({ sync: z.nullable(sync), improvement: z.nullable(improvement) }),
  errors: [],
});

export const beginSync = defineCall({
  path: 'gallery/beginSync',
  summary: 'Opens a photo sync in place of any other, and says which photos the gallery lacks',
  access: 'member',
  input: z.object({
    fingerprints: z.array(fingerprint).check(z.maxLength(MAX_AT_ONCE)),
    albumId: z.optional(albumId),
  }),
  output: sync,
  errors: ['album_not_found'],
  makesStale: [getTasks, listItems, 'files'],
});

export const keepPhoto = defineCall({
  path: 'gallery/keepPhoto',
  summary: 'Puts an uploaded photo in the gallery, unless it is there already',
  access: 'member',
  input: z.object({
    fileId,
    fingerprint,
    fileName: text(FILE_NAME_MAX_LENGTH),
    /** Milliseconds since 1970. */
    modifiedAt: z.optional(z.number()),
  }),
  output: nothing,
  errors: ['file_not_found'],
  makesStale: [getTasks, listItems, 'files'],
});

export const beginImprovement = defineCall({
  path: 'gallery/beginImprovement',
  summary: 'Starts rebuilding dates, places and devices, unless that is running',
  access: 'member',
  input: nothing,
  output: nothing,
  errors: [],
  makesStale: [getTasks],
});

export const closeTask = defineCall({
  path: 'gallery/closeTask',
  summary: 'Forgets the photo sync, or an album improvement that is no longer running',
  access: 'member',
  input: z.object({ task: z.enum(['sync', 'improvement']) }),
  output: nothing,
  errors: [],
  makesStale: [getTasks, listItems, 'files'],
});
