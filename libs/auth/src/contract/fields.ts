import { text } from '@krapao/protocol';
import * as z from 'zod/mini';

export const gender = z.enum(['M', 'F']);

export const PASSWORD_MAX_LENGTH = 200;

/** Not trimmed: a space is a character like any other. */
export const password = z.string().check(z.maxLength(PASSWORD_MAX_LENGTH));

export const otpAnswer = {
  otpRef: text(20),
  otpPin: z.string().check(z.regex(/^\d{6}$/, 'must be 6 digits')),
};

export const otpSent = z.object({ otpRef: z.string(), resendAfterSeconds: z.number() });

/** What `verifyMobileOtp` gave. */
export const mobileProof = text(1000);

/** Text as people type it. The handler gets the clean value. */
export function typed(
  parse: (text: string) => string | null,
  problem: string,
): z.ZodMiniType<string, string> {
  return z.pipe(
    text(400).check(z.refine((value) => parse(value) !== null, problem)),
    z.transform((value) => parse(value) ?? value),
  );
}
