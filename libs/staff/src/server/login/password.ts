import { isCommonPassword, type Keys, matchesSlowHash, slowHash } from '@krapao/keys';
import { staffErrors } from '../../contract';

export function hashPassword(keys: Keys, password: string): Promise<string> {
  return slowHash(password.normalize(), keys.derive('staff-pepper'));
}

/** Takes as long without a stored hash as with one, so that time does not tell who has an account. */
export async function isPassword(
  keys: Keys,
  stored: string | null | undefined,
  password: string,
): Promise<boolean> {
  if (stored) return matchesSlowHash(stored, password.normalize(), keys.derive('staff-pepper'));
  await hashPassword(keys, password);
  return false;
}

export async function refuseCommonPassword(password: string): Promise<void> {
  if (await isCommonPassword(password)) throw staffErrors.refusal('password_common');
}
