import {
  defineCall,
  instant,
  language,
  localized,
  memberId,
  nothing,
  text,
} from '@krapao/protocol';
import * as z from 'zod/mini';

/** How many people one member may recommend. */
export const MAX_FRIENDS = 10;

export const getMemberByUserId = defineCall({
  path: 'linepx/member/getMemberByUserId',
  summary: 'The member who is bound to the caller’s LINE account',
  access: 'line-or-member',
  readOnly: true,
  quick: true,
  acceptsBareInput: true,
  input: z.object({ userId: text(100) }),
  output: z.object({
    memberId,
    /** All but the last four digits are masked. */
    mobileNo: z.string(),
    firstName: localized(200),
    status: z.enum(['active', 'locked', 'terminated', 'deleted']),
  }),
  errors: ['member_not_found'],
});

export const getProfile = defineCall({
  path: 'linepx/member/profile',
  summary: 'The caller’s own profile',
  access: 'member',
  readOnly: true,
  quick: true,
  input: nothing,
  output: z.object({
    memberId,
    name: localized(401),
    firstName: localized(200),
    mobileNo: z.string(),
    names: z.object({
      firstNameTh: z.string(),
      lastNameTh: z.string(),
      firstNameEn: z.string(),
      lastNameEn: z.string(),
    }),
    email: z.nullable(z.string()),
    emailVerified: z.boolean(),
    /** An officer has approved the name, so only another approval changes it. */
    namesProved: z.boolean(),
    isThai: z.boolean(),
    tier: z.enum(['unverified', 'verified']),
    promotionCode: z.string(),
    language,
    registeredAt: instant,
  }),
  errors: [],
});

export const setLanguage = defineCall({
  path: 'linepx/member/setLanguage',
  repeatable: true,
  summary: 'Sets the language of the messages that the member is sent',
  access: 'member',
  input: z.object({ language }),
  output: nothing,
  errors: [],
  makesStale: [],
});

export const logout = defineCall({
  path: 'linepx/member/logout',
  summary: 'Ends the caller’s session',
  whileConfined: true,
  access: 'member',
  duringMaintenance: true,
  input: nothing,
  output: nothing,
  errors: [],
  makesStale: [],
});
