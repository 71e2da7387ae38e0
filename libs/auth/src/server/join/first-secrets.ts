import type { Keys } from '@krapao/keys';
import { type Hashed, hashPassword, hashSecret } from '@krapao/member/server';

export interface FirstSecrets {
  pin: Hashed;
  password: Hashed;
}

export async function hashFirstSecrets(
  keys: Keys,
  pinCode: string,
  password: string,
): Promise<FirstSecrets> {
  return { password: await hashPassword(keys, password), pin: await hashSecret(keys, pinCode) };
}
