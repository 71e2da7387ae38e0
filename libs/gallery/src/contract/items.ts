import { fileId } from '@krapao/media/contract';
import { cursor, defineCall, instant, localized, nothing, pageOf, text } from '@krapao/protocol';
import * as z from 'zod/mini';

/** As many as a list in a call may hold. */
export const MAX_AT_ONCE = 1000;
/** LINE's share picker takes five messages. */
export const MAX_SHARED = 5;
export const MAX_SENT = 20;

export const idsUpTo = (max: number): z.ZodMiniArray<typeof fileId> =>
  z.array(fileId).check(z.minLength(1), z.maxLength(max));

export const item = z.object({
  id: fileId,
  takenAt: instant,
  width: z.int(),
  height: z.int(),
  full: z.string(),
  /** Null for a video. */
  thumbnail: z.nullable(z.string()),
  place: z.nullable(localized(200)),
  device: z.nullable(z.string()),
});
export type Item = z.output<typeof item>;

export const GROUPINGS = ['album', 'place', 'device'] as const;
export type Grouping = (typeof GROUPINGS)[number];

const scope = z.object({ by: z.enum(GROUPINGS), key: text(200) });
export type Scope = z.output<typeof scope>;

export const listItems = defineCall({
  path: 'gallery/items',
  summary: 'The caller’s photos and videos, last taken first',
  access: 'member',
  readOnly: true,
  input: z.object({ within: z.optional(scope), cursor }),
  output: pageOf(item),
  errors: [],
});

export const deleteItems = defineCall({
  path: 'gallery/deleteItems',
  summary: 'Deletes photos and videos for good, and frees their storage',
  access: 'member',
  input: z.object({ ids: idsUpTo(MAX_AT_ONCE) }),
  output: nothing,
  errors: [],
  // Not `listItems`, which may be a hundred pages long. The screen drops them from it.
  makesStale: ['files'],
});

export const getChatMessages = defineCall({
  path: 'gallery/chatMessages',
  summary: 'Photos and videos as messages for LINE’s share picker',
  access: 'member',
  readOnly: true,
  input: z.object({ ids: idsUpTo(MAX_SHARED) }),
  output: z.array(
    z.object({
      type: z.enum(['image', 'video']),
      originalContentUrl: z.string(),
      previewImageUrl: z.string(),
    }),
  ),
  errors: ['photo_not_found'],
});

export const sendToOwnChat = defineCall({
  path: 'gallery/sendToChat',
  summary: 'Sends photos and videos to the caller’s own LINE chat',
  access: 'member',
  input: z.object({ ids: idsUpTo(MAX_SENT) }),
  output: nothing,
  errors: ['photo_not_found', 'chat_unavailable'],
  makesStale: [],
});
