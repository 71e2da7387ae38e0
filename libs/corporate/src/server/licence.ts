import type { Queryable, Tx } from '@krapao/db';
import { commonErrors } from '@krapao/protocol';
import { bangkokDay } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { corporateErrors, type LicenceState } from '../contract';
import { corporates, type Corporate } from './schema';

export function stateOf(db: Queryable, { suspended, lastDay }: Corporate): LicenceState {
  if (suspended) return 'suspended';
  return bangkokDay(db.now()) > lastDay ? 'expired' : 'active';
}

export function requireLicence(db: Queryable, corporate: Corporate): void {
  const state = stateOf(db, corporate);
  if (state !== 'active') throw corporateErrors.refusal(`licence_${state}`);
}

/** Every change to a corporate's people queues here. */
export async function lockCorporate(tx: Tx, corpId: number): Promise<Corporate> {
  const [corporate] = await tx
    .select()
    .from(corporates)
    .where(eq(corporates.id, corpId))
    .for('no key update');
  if (!corporate) throw commonErrors.refusal('not_found');
  return corporate;
}
