import type { Purpose } from '@krapao/media/contract';
import { EMPTY_ADDRESS, NAME_MAX_LENGTH } from '@krapao/member/contract';
import { text } from '@krapao/protocol';
import * as z from 'zod/mini';
import type { Field } from './fields';

export const IDENTITY_PHOTO: Purpose = {
  name: 'identity-photo',
  uploadedBy: 'member',
  privacy: 'encrypted',
  urgent: true,
  longestSide: 2048,
  outlastsAccount: true,
};

/** The `expiryDate` of an ID card that never expires. */
export const LIFELONG = 'lifelong';

const typed = text(NAME_MAX_LENGTH);
const typedAddress = z.object({
  house: typed,
  moo: typed,
  street: typed,
  subdistrict: typed,
  district: typed,
  province: typed,
  postcode: typed,
});

/** As typed, so that a half-filled draft fits too. `problemOf` judges it and `cleanForm` cleans it. */
export const form = z.object({
  consent: z.boolean(),
  documentPhoto: typed,
  selfie: typed,
  citizenId: typed,
  laserCode: typed,
  passportNo: typed,
  nationality: typed,
  firstNameTh: typed,
  lastNameTh: typed,
  firstNameEn: typed,
  lastNameEn: typed,
  birthDate: typed,
  issueDate: typed,
  expiryDate: typed,
  idAddress: typedAddress,
  currentAddress: typedAddress,
  workAddress: typedAddress,
  livesAtIdAddress: z.boolean(),
  worksAtHome: z.boolean(),
  occupation: typed,
  occupationDetail: typed,
  company: typed,
  businessType: typed,
  businessDetail: typed,
  cardPurpose: typed,
});
export type Form = z.output<typeof form>;

export type AddressField = Extract<Field, `${string}Address`>;
export type TextField = Exclude<Field, AddressField | 'liveness'>;

export const isAddressField = (field: Field): field is AddressField => field.endsWith('Address');

/** The tick that stands in for typing an address again. */
export const SAME_AS: Partial<Record<Field, 'livesAtIdAddress' | 'worksAtHome'>> = {
  currentAddress: 'livesAtIdAddress',
  workAddress: 'worksAtHome',
};

export const EMPTY_FORM: Form = {
  consent: false,
  documentPhoto: '',
  selfie: '',
  citizenId: '',
  laserCode: '',
  passportNo: '',
  nationality: '',
  firstNameTh: '',
  lastNameTh: '',
  firstNameEn: '',
  lastNameEn: '',
  birthDate: '',
  issueDate: '',
  expiryDate: '',
  idAddress: EMPTY_ADDRESS,
  currentAddress: EMPTY_ADDRESS,
  workAddress: EMPTY_ADDRESS,
  livesAtIdAddress: false,
  worksAtHome: false,
  occupation: '',
  occupationDetail: '',
  company: '',
  businessType: '',
  businessDetail: '',
  cardPurpose: '',
};
