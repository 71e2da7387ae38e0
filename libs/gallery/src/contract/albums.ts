import { defineCall, localized, nothing, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { GROUPINGS, idsUpTo, item, MAX_AT_ONCE } from './items';

export const ALBUM_NAME_MAX_LENGTH = 200;
export const MAX_ALBUMS = 200;
/** The key of the album that fills itself with AI results. It cannot be changed. */
export const CREATIONS = 'ai';

export const albumId = text(64);
const name = text(ALBUM_NAME_MAX_LENGTH).check(z.minLength(1));

const group = z.object({
  key: z.string(),
  name: localized(ALBUM_NAME_MAX_LENGTH),
  count: z.int(),
  cover: z.nullable(item),
});
export type Group = z.output<typeof group>;

export const listGroups = defineCall({
  path: 'gallery/groups',
  summary: 'The caller’s albums, places or devices',
  access: 'member',
  readOnly: true,
  input: z.object({ by: z.enum(GROUPINGS) }),
  output: z.array(group),
  errors: [],
  follows: ['files'],
});

export const createAlbum = defineCall({
  path: 'gallery/createAlbum',
  summary: 'Makes an album, with these photos in it',
  access: 'member',
  input: z.object({ name, ids: z.optional(idsUpTo(MAX_AT_ONCE)) }),
  output: z.object({ albumId }),
  errors: ['album_exists', 'too_many_albums'],
  makesStale: [listGroups],
});

export const renameAlbum = defineCall({
  path: 'gallery/renameAlbum',
  summary: 'Renames an album',
  access: 'member',
  input: z.object({ albumId, name }),
  output: nothing,
  errors: ['album_exists', 'album_not_found'],
  makesStale: [listGroups],
});

export const deleteAlbum = defineCall({
  path: 'gallery/deleteAlbum',
  summary: 'Deletes an album for good, and its photos too if asked',
  access: 'member',
  input: z.object({ albumId, withPhotos: z.boolean() }),
  output: nothing,
  errors: ['album_not_found'],
  makesStale: [listGroups],
});

export const addToAlbum = defineCall({
  path: 'gallery/addToAlbum',
  summary: 'Puts photos in an album',
  access: 'member',
  input: z.object({ albumId, ids: idsUpTo(MAX_AT_ONCE) }),
  output: nothing,
  errors: ['album_not_found'],
  makesStale: [listGroups],
});

export const removeFromAlbum = defineCall({
  path: 'gallery/removeFromAlbum',
  summary: 'Takes photos out of an album. They stay in the gallery',
  access: 'member',
  input: z.object({ albumId, ids: idsUpTo(MAX_AT_ONCE) }),
  output: nothing,
  errors: ['album_not_found'],
  makesStale: [listGroups],
});
