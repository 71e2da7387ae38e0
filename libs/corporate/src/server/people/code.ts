import type { Queryable } from '@krapao/db';
import { randomCode, type Keys } from '@krapao/keys';
import { eq } from 'drizzle-orm';
import { CODE_LENGTH, corporateErrors, parseInvitationCode } from '../../contract';
import { corporates, type Corporate } from '../schema';

export const CODE_PURPOSE = 'corporate-code';

export function newCode(keys: Keys): Pick<Corporate, 'codeHash' | 'codeEncrypted'> {
  const code = randomCode(CODE_LENGTH);
  return {
    codeHash: keys.hash(CODE_PURPOSE, code),
    codeEncrypted: keys.encrypt(CODE_PURPOSE, code),
  };
}

export const revealCode = (keys: Keys, { codeEncrypted }: Corporate): string =>
  keys.decrypt(CODE_PURPOSE, codeEncrypted).replace(/^.{5}/, '$&-');

export async function requireByCode(db: Queryable, keys: Keys, typed: string): Promise<Corporate> {
  const hash = keys.hash(CODE_PURPOSE, parseInvitationCode(typed) ?? '');
  const [corporate] = await db.select().from(corporates).where(eq(corporates.codeHash, hash));
  if (!corporate) throw corporateErrors.refusal('invitation_not_found');
  return corporate;
}
