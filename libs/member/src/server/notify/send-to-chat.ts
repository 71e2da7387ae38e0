import type { Tx } from '@krapao/db';
import type { Env } from '@krapao/http';
import { sendLineMessage, type LineMessage } from '@krapao/messaging';
import { requireMember } from '../read-member';

const MESSAGES_A_PUSH = 5;

/**
 * Delivers a member's own content, which they asked to have in their LINE chat. To tell them
 * something, use `notifyMember`. Gives false where there is no chat to send to.
 */
export async function sendToChat(
  tx: Tx,
  env: Env,
  memberId: string,
  messages: LineMessage[],
): Promise<boolean> {
  const { lineUserId } = await requireMember(tx, memberId);
  if (!lineUserId || !env.LINE_CHANNEL_ACCESS_TOKEN) return false;
  for (let sent = 0; sent < messages.length; sent += MESSAGES_A_PUSH) {
    await sendLineMessage(tx, lineUserId, ...messages.slice(sent, sent + MESSAGES_A_PUSH));
  }
  return true;
}
