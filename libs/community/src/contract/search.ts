import { parseAnyMobile, parsePassport } from '@krapao/member/contract';
import { defineCall, localized, memberId, nothing, text } from '@krapao/protocol';
import { parseCitizenId } from '@krapao/thai';
import * as z from 'zod/mini';
import { tier } from './community';

export const SEARCH_FORMATS = ['phone', 'citizen_id', 'passport'] as const;
export type SearchFormat = (typeof SEARCH_FORMATS)[number];

export function parseSearch(format: SearchFormat, typed: string): string | null {
  return { phone: parseAnyMobile, citizen_id: parseCitizenId, passport: parsePassport }[format](
    typed,
  );
}

export const findFriend = defineCall({
  path: 'community/search',
  summary: 'Finds the caller’s recommender, or a friend on either level, by an exact match',
  access: 'member',
  readOnly: true,
  looksUpMember: true,
  input: z.object({ format: z.enum(SEARCH_FORMATS), text: text(60) }),
  output: z.object({
    id: memberId,
    name: localized(401),
    tier,
    relation: z.enum(['recommender', 'friend', 'friend_of_friend']),
    /** Null where they have no card that can receive. */
    cardNo: z.nullable(z.string()),
  }),
  errors: [
    ...SEARCH_FORMATS.flatMap((format) => [`${format}_invalid`, `${format}_not_found`]),
    'not_in_community',
  ],
});
export type FoundFriend = z.output<typeof findFriend.output>;

export const remindToVerify = defineCall({
  path: 'community/remind',
  summary: 'Sends a friend a LINE message that asks them to verify their identity',
  access: 'member',
  input: z.object({ friendId: memberId }),
  output: nothing,
  errors: ['not_in_community', 'already_verified', 'already_reminded'],
  makesStale: [],
});
