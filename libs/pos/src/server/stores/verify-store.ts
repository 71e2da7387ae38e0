import type { Tx } from '@krapao/db';
import { memberErrors } from '@krapao/member/contract';
import { requireMember } from '@krapao/member/server';
import { posErrors } from '../../contract';
import type { Store } from '../schema';
import { updateStore } from './rows';

export async function submit(tx: Tx, store: Store): Promise<void> {
  if ((await requireMember(tx, store.ownerId)).tier !== 'verified')
    throw memberErrors.refusal('verify_identity_first');
  if (store.photoIds.length === 0) throw posErrors.refusal('photo_required');
  if (store.verification !== 'verified')
    await updateStore(tx, store, { verification: 'pending', rejection: null });
}

export async function decide(
  tx: Tx,
  store: Store,
  { revision, rejection }: { revision: number; rejection?: string },
): Promise<void> {
  if (store.verification !== 'pending' || store.revision !== revision)
    throw posErrors.refusal('store_changed');
  await updateStore(
    tx,
    store,
    rejection
      ? { verification: 'failed', rejection }
      : { verification: 'verified', verifiedPosition: store.position },
  );
}
