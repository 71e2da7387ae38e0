import type { Db, Queryable, Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { memberErrors } from '../../contract';
import { checkSecret, type Hashed, readBlock, setSecret, type Verdict } from './secret';

export function setPin(tx: Tx, memberId: string, pin: Hashed): Promise<void> {
  return setSecret(tx, memberId, 'pin', pin);
}

/** Call it before the transaction that the PIN approves, never inside it. */
export async function verifyPin(db: Db, keys: Keys, memberId: string, pin: string): Promise<void> {
  const { result, ...details } = await checkSecret(db, keys, { memberId, kind: 'pin', value: pin });
  if (result !== 'right') throw memberErrors.refusal(`pin_${result}`, details);
}

/** `locked` or `reset_required` while wrong PINs keep the member out. */
export function readPinBlock(db: Queryable, memberId: string): Promise<Verdict | undefined> {
  return readBlock(db, memberId, 'pin');
}
