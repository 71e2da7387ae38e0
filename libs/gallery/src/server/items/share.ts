import type { Queryable, Tx } from '@krapao/db';
import { countAgainstLimit, type Platform } from '@krapao/http';
import { chatMessageOf } from '@krapao/media/server';
import { sendToChat } from '@krapao/member/server';
import { galleryErrors } from '../../contract';
import { findItems, ownItems } from './read-items';

// LINE charges the operator for each push.
const SENDS = { name: 'gallery-sends', max: 30, windowSeconds: 3600 };

export async function chatMessagesOf(
  db: Queryable,
  platform: Platform,
  memberId: string,
  ids: string[],
): Promise<ReturnType<typeof chatMessageOf>[]> {
  const rows = await findItems(db, ownItems(memberId, ids), ids.length);
  if (rows.length < new Set(ids).size) throw galleryErrors.refusal('photo_not_found');
  return rows.reverse().map(({ file }) => chatMessageOf(platform, file, db.now()));
}

export async function pushToChat(
  tx: Tx,
  platform: Platform,
  memberId: string,
  ids: string[],
): Promise<void> {
  await countAgainstLimit(tx, `member:${memberId}`, SENDS);
  const messages = await chatMessagesOf(tx, platform, memberId, ids);
  if (!(await sendToChat(tx, platform.env, memberId, messages))) {
    throw galleryErrors.refusal('chat_unavailable');
  }
}
