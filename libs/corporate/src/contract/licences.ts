import {
  calendarDay,
  defineCall,
  doneOrAsked,
  editedVersion,
  hundredths,
  localized,
  nothing,
  text,
  version,
} from '@krapao/protocol';
import { requestReason } from '@krapao/staff/contract';
import * as z from 'zod/mini';
import { corpId, kind, licenceState, MAX_SEATS } from './fields';
import { mobile } from './people';

const terms = z.object({
  name: text(200).check(z.minLength(1)),
  kind,
  seats: z.int().check(z.positive(), z.maximum(MAX_SEATS)),
  /** In Bangkok. */
  lastDay: calendarDay,
  suspended: z.boolean(),
});
export type LicenceTerms = z.output<typeof terms>;

const licence = z.extend(terms, {
  corpId,
  version,
  state: licenceState,
  seatsUsed: z.int(),
  poolHundredths: z.int(),
  admins: z.array(localized(500)),
});
export type Licence = z.output<typeof licence>;

const forFinance = { access: 'staff', roles: ['finance'] } as const;

export const listLicences = defineCall({
  ...forFinance,
  path: 'corporateConsole/licences',
  summary: 'Every corporate and its licence',
  readOnly: true,
  input: nothing,
  output: z.array(licence),
  errors: [],
});

export const createLicence = defineCall({
  ...forFinance,
  path: 'corporateConsole/create',
  summary: 'Adds a corporate',
  harmless: 'A new corporate’s pool is empty',
  movesValue: true,
  input: terms,
  output: z.object({ corpId }),
  errors: [],
  makesStale: [listLicences],
});

export const changeLicence = defineCall({
  ...forFinance,
  path: 'corporateConsole/change',
  summary: 'Changes, renews, suspends or resumes a licence',
  harmless: 'A licence gives seats, and no credit',
  input: z.extend(terms, { corpId, version: editedVersion }),
  output: nothing,
  errors: ['seats_in_use'],
  makesStale: [listLicences],
});

export const nameAdmin = defineCall({
  ...forFinance,
  path: 'corporateConsole/nameAdmin',
  summary: 'Makes a member an admin of a corporate. Once it has an admin or credit, that takes two',
  secondPerson: ['corporate.name-admin'],
  input: z.object({ corpId, mobile }),
  output: doneOrAsked,
  errors: ['no_such_member', 'joined_elsewhere', 'no_free_seat', 'approval_pending'],
  makesStale: [listLicences],
});

export const recordLicenceSale = defineCall({
  ...forFinance,
  path: 'corporateConsole/recordSale',
  summary: 'Asks a second person to book what a corporate paid for its licence, VAT included',
  secondPerson: ['corporate.licence-sale'],
  input: z.object({ corpId, amountSatang: hundredths, reason: requestReason }),
  output: nothing,
  errors: ['no_admin', 'approval_pending'],
  makesStale: [],
});
