import type { Tx } from '@krapao/db';
import { notice } from './notices';
import { notifyMember } from './notify/notify-member';
import type { Member } from './read-member';
import { updateMember } from './update-member';

/** Takes a number off the member who registered with it, so that its real owner can use it. */
export async function releaseIdentity(tx: Tx, member: Member): Promise<void> {
  await updateMember(tx, member.id, {
    identityKind: null,
    identityHash: null,
    identityEncrypted: null,
  });
  await notifyMember(tx, member, notice('identityReleased'));
}
