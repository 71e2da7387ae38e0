import type { Db, Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { memberErrors } from '../../contract';
import { checkSecret, setSecret } from './secret';

export function setPin(tx: Tx, keys: Keys, memberId: string, pin: string): Promise<void> {
  return setSecret(tx, keys, { memberId, kind: 'pin', value: pin });
}

/** Call it before the transaction that the PIN approves, never inside it. */
export async function verifyPin(db: Db, keys: Keys, memberId: string, pin: string): Promise<void> {
  const { result, ...details } = await checkSecret(db, keys, { memberId, kind: 'pin', value: pin });
  if (result !== 'right') throw memberErrors.refusal(`pin_${result}`, details);
}
