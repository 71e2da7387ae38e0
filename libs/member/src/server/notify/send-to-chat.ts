import type { Tx } from '@krapao/db';
import type { Env } from '@krapao/http';
import { type LineMessage, sendLineMessage } from '@krapao/messaging';
import { requireMember } from '../read-member';
import { courierOf } from './courier';

const MESSAGES_A_PUSH = 5;

/**
 * Delivers a member's own content, which they asked to have in their LINE chat. To tell them
 * something, use `notifyMember`. Gives false where there is no chat to send to, or no quota.
 */
export async function sendToChat(
  tx: Tx,
  env: Env,
  memberId: string,
  messages: LineMessage[],
): Promise<boolean> {
  const { lineUserId } = await requireMember(tx, memberId);
  if (!lineUserId || !env.LINE_CHANNEL_ACCESS_TOKEN) return false;
  const pushes = Math.ceil(messages.length / MESSAGES_A_PUSH);
  if ((await courierOf(tx)?.takeRoom(tx, pushes)) === false) return false;
  for (let sent = 0; sent < messages.length; sent += MESSAGES_A_PUSH) {
    await sendLineMessage(tx, lineUserId, ...messages.slice(sent, sent + MESSAGES_A_PUSH));
  }
  return true;
}
