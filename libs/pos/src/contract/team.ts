import {
  cursor,
  defineCall,
  instant,
  localized,
  nothing,
  pageOf,
  pinCode,
  text,
} from '@krapao/protocol';
import * as z from 'zod/mini';
import { OWNER_PIN_ERRORS } from './errors';
import { byStore } from './stores';

export const MOST_STAFF = 50;
export const STORE_ROLES = ['cashier', 'manager'] as const;
export type StoreRole = (typeof STORE_ROLES)[number];

export const rowId = z.int().check(z.positive());

export const shiftSummary = z.object({
  shiftId: z.int(),
  cashier: localized(401),
  openedAt: instant,
  closedAt: z.nullable(instant),
  sales: z.int(),
  /** What buyers paid by card, and in points. */
  cardSatang: z.int(),
  pointsSatang: z.int(),
  /** The refunds that were made in this shift, whichever shift made the sale. */
  cardRefundsSatang: z.int(),
  pointsRefundsSatang: z.int(),
  /** On card sales, less what card refunds brought back. */
  cardFeeSatang: z.int(),
  /** What the shift added to the store's baht. */
  netSatang: z.int(),
  /** Cash sales that earned points, less those that were voided. */
  awards: z.int(),
  cashSatang: z.int(),
  awardedHundredths: z.int(),
  rewardsBurnt: z.int(),
});
export type ShiftSummary = z.output<typeof shiftSummary>;

export const listTeam = defineCall({
  path: 'posBackend/team',
  summary: 'A store’s cashiers and managers, and those who are invited',
  access: 'member',
  readOnly: true,
  input: byStore,
  output: z.array(
    z.object({
      staffId: z.int(),
      name: localized(401),
      role: z.enum(STORE_ROLES),
      accepted: z.boolean(),
    }),
  ),
  errors: ['store_not_found'],
});

export const listShifts = defineCall({
  path: 'posBackend/shifts',
  summary: 'A store’s shifts with their summaries, newest first',
  access: 'member',
  readOnly: true,
  input: z.extend(byStore, { cursor }),
  output: pageOf(shiftSummary),
  errors: ['store_not_found'],
  follows: ['money'],
});

export const inviteStaff = defineCall({
  path: 'posBackend/inviteStaff',
  summary: 'Invites a member, by their mobile number, to work at a store',
  access: 'member',
  looksUpMember: true,
  input: z.extend(byStore, { mobile: text(40), role: z.enum(STORE_ROLES), pinCode }),
  output: nothing,
  errors: [
    'mobile_invalid',
    'not_a_member',
    'already_staff',
    'too_many_staff',
    'store_not_ready',
    ...OWNER_PIN_ERRORS,
  ],
  makesStale: [listTeam],
});

export const removeStaff = defineCall({
  path: 'posBackend/removeStaff',
  summary: 'Removes a member of staff or an invitation at once, and closes their shift',
  access: 'member',
  input: z.extend(byStore, { staffId: rowId }),
  output: nothing,
  errors: ['store_not_found', 'staff_not_found'],
  makesStale: [listTeam, listShifts],
});
