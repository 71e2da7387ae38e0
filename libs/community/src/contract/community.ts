import { getProfile } from '@krapao/member/contract';
import {
  defineCall,
  instant,
  localized,
  memberId,
  nothing,
  text,
  type AppLink,
} from '@krapao/protocol';
import * as z from 'zod/mini';

/** `auth` keeps the code through LINE login and registration. */
export const invitationRoute = (code: string): AppLink => `/?promo=${code}`;

export const tier = z.enum(['unverified', 'verified']);

const person = z.object({ name: localized(401), createdAt: instant, tier });
export type Person = z.output<typeof person>;

const friend = z.extend(person, {
  id: memberId,
  /** In hundredths: what their purchases and stores have earned the caller. */
  bonus: z.int(),
  /** Their own friends. */
  popularity: z.int(),
});
export type Friend = z.output<typeof friend>;

export const getCommunity = defineCall({
  path: 'community/overview',
  summary: 'The caller’s recommender, code and direct friends',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.object({
    /** Null for a member who is out of any community. */
    recommender: z.nullable(z.object({ name: localized(401) })),
    promotionCode: z.string(),
    placesUsed: z.int(),
    friends: z.array(friend),
  }),
  errors: [],
  follows: ['money'],
});
export type Community = z.output<typeof getCommunity.output>;

export const listFriendsOf = defineCall({
  path: 'community/friendsOf',
  summary: 'The friends of one of the caller’s direct friends',
  access: 'member',
  readOnly: true,
  input: z.object({ friendId: text(40) }),
  output: z.object({ name: localized(401), friends: z.array(person) }),
  errors: ['not_in_community'],
});

const byCode = z.object({ promotionCode: text(40) });
const JOIN_ERRORS = [
  'promotion_code_not_found',
  'recommender_limit_reached',
  'already_in_community',
  'own_community',
  'account_locked',
  'account_terminated',
] as const;

export const checkCode = defineCall({
  path: 'community/checkCode',
  summary: 'Whose community a code would put the caller in',
  access: 'member',
  readOnly: true,
  looksUpMember: true,
  input: byCode,
  output: z.object({ name: localized(401) }),
  errors: JOIN_ERRORS,
});

export const joinCommunity = defineCall({
  path: 'community/join',
  summary: 'Makes a code’s owner the caller’s recommender, for good',
  access: 'member',
  looksUpMember: true,
  input: byCode,
  output: nothing,
  errors: JOIN_ERRORS,
  makesStale: [getCommunity, getProfile],
});
