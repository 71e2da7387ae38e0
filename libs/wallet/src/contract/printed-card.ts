import { OTP_SEND_ERRORS, OTP_VERIFY_ERRORS, PIN_ERRORS } from '@krapao/member/contract';
import { defineCall, defineErrors, instant, nothing, pinCode, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { otpAnswer, otpSent } from './otp';

export const ACTIVATION_CODE_LENGTH = 8;

export const printedCardErrors = defineErrors('wallet', {
  activation_wrong: [404, 'The card number and activation code do not match'],
  printed_card_used: [409, 'The card has been linked already, or cancelled'],
  card_pin_weak: [400, 'The card PIN is repeated or sequential'],
  card_pin_same: [400, 'The card PIN must differ from the app PIN'],
});

const printed = { cardNo: text(64), activationCode: text(64) };

const PRINTED_ERRORS = [
  'verify_identity_first',
  'card_unsupported_for_foreigners',
  'card_number_invalid',
  'activation_wrong',
  'printed_card_used',
] as const;

export const requestLinkOtp = defineCall({
  path: 'wallet/requestLinkOtp',
  summary: 'Checks a printed card and its activation code, and sends an OTP',
  access: 'member',
  // It is the limit on guesses at a code.
  looksUpMember: true,
  input: z.object(printed),
  output: otpSent,
  errors: [...PRINTED_ERRORS, ...OTP_SEND_ERRORS],
  makesStale: [],
});

export const linkCard = defineCall({
  path: 'wallet/linkCard',
  summary: 'Gives the caller’s card the number of a printed one. The balance stays',
  access: 'member',
  looksUpMember: true,
  input: z.object({ ...printed, ...otpAnswer }),
  output: nothing,
  errors: [...PRINTED_ERRORS, ...OTP_VERIFY_ERRORS, 'account_locked', 'account_terminated'],
  makesStale: ['money'],
});

export const getCardPinState = defineCall({
  path: 'wallet/cardPin',
  summary: 'When the card’s own PIN was last set',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.object({ setAt: z.nullable(instant) }),
  errors: [],
});

export const setCardPin = defineCall({
  path: 'wallet/setCardPin',
  summary: 'Sets or changes the card’s own PIN, which is not the app’s',
  access: 'member',
  input: z.object({ cardPin: pinCode, pinCode, ...otpAnswer }),
  output: nothing,
  errors: ['card_not_ready', 'card_pin_weak', 'card_pin_same', ...PIN_ERRORS, ...OTP_VERIFY_ERRORS],
  makesStale: [getCardPinState],
});
