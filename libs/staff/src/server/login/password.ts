import { isCommonPassword, type Keys } from '@krapao/keys';
import { hash, verify } from '@node-rs/argon2';
import { staffErrors } from '../../contract';

// Argon2id is the library's default algorithm.
const STRENGTH = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

export function hashPassword(keys: Keys, password: string): Promise<string> {
  return hash(password.normalize(), { ...STRENGTH, secret: keys.derive('staff-pepper') });
}

/** Takes as long without a stored hash as with one, so that time does not tell who has an account. */
export async function isPassword(
  keys: Keys,
  stored: string | null | undefined,
  password: string,
): Promise<boolean> {
  if (stored) return verify(stored, password.normalize(), { secret: keys.derive('staff-pepper') });
  await hashPassword(keys, password);
  return false;
}

export async function refuseCommonPassword(password: string): Promise<void> {
  if (await isCommonPassword(password)) throw staffErrors.refusal('password_common');
}
