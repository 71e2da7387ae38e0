import type { Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { attachFile, discardFiles, listAttached, pictureOf } from '@krapao/media/server';
import { lockMember, requireActive } from '@krapao/member/server';
import { getProfilePicture, PROFILE_PICTURE, setProfilePicture } from '../../contract';

async function replacePicture(tx: Tx, memberId: string, fileId: string | null): Promise<void> {
  // Under the lock, so that a member never has two.
  requireActive(await lockMember(tx, memberId));
  const [current] = await listAttached(tx, PROFILE_PICTURE, memberId);
  if (current?.id === fileId) return;
  if (fileId) await attachFile(tx, PROFILE_PICTURE, memberId, fileId);
  if (current) await discardFiles(tx, [current.id]);
}

export function pictureCalls(keys: Keys): Handler[] {
  return [
    handle(getProfilePicture, async ({ db, caller }) => {
      const [file] = await listAttached(db, PROFILE_PICTURE, caller.memberId);
      return { picture: file ? pictureOf(keys, file, db.now()) : null };
    }),
    handle(setProfilePicture, async ({ db, caller, input }) => {
      await db.transaction((tx) => replacePicture(tx, caller.memberId, input.fileId));
      return {};
    }),
  ];
}
