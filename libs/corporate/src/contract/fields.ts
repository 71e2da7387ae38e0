import type { AppPath } from '@krapao/protocol';
import { cleanTyped } from '@krapao/thai';
import * as z from 'zod/mini';

export const CODE_LENGTH = 10;
export const MAX_SEATS = 5000;
/** In hundredths of a credit, as every amount of credit here is. */
export const MAX_CAP = 100_000_000;

export const kind = z.enum(['company', 'school']);
export const corpRole = z.enum(['user', 'admin']);
export const licenceState = z.enum(['active', 'expired', 'suspended']);
export const cap = z.int().check(z.minimum(0), z.maximum(MAX_CAP));
export const corpId = z.int32();

export type Kind = z.output<typeof kind>;
export type CorpRole = z.output<typeof corpRole>;
export type LicenceState = z.output<typeof licenceState>;

/** Takes a code however it was typed, or a pasted link that holds one. */
export function parseInvitationCode(typed: string): string | null {
  const bare = /[?&]code=([\w-]+)/.exec(typed)?.[1] ?? typed;
  const code = cleanTyped(bare).replace(/[ -]/g, '').toUpperCase();
  return code.length === CODE_LENGTH && /^[A-Z0-9]+$/.test(code) ? code : null;
}

export const joinRoute = (of: Kind): AppPath =>
  of === 'school' ? '/school' : '/ai/join_corporate';
