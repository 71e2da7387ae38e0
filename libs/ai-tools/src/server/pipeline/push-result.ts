import type { Tx } from '@krapao/db';
import type { Platform } from '@krapao/http';
import { requireMember } from '@krapao/member/server';
import { sendLineMessage, type LineMessage } from '@krapao/messaging';
import { addMs, DAY_MS } from '@krapao/thai';
import type { ShownFile } from '../../contract';
import type { Job } from '../schema';
import { splitText } from '../split-text';
import { filesOf, showFile } from '../threads/files';

const MAX_TEXT_LENGTH = 5000;
const MESSAGES_A_PUSH = 5;
// LINE fetches a file only when the member opens it.
const LINK_MS = 30 * DAY_MS;

function messageOf({ picture, document }: ShownFile, origin: string): LineMessage {
  if (picture) {
    const url = origin + picture.full;
    return { type: 'image', originalContentUrl: url, previewImageUrl: url };
  }
  const url = origin + document?.path;
  return document?.type.startsWith('audio/')
    ? { type: 'audio', originalContentUrl: url, duration: document.milliseconds ?? 0 }
    : { type: 'text', text: url };
}

/** False when there is no chat to send to, or nothing to send. */
export async function pushResult(
  tx: Tx,
  { env, keys, publicUrl }: Platform,
  job: Job,
): Promise<boolean> {
  const { lineUserId } = await requireMember(tx, job.memberId);
  if (!lineUserId || !env.LINE_CHANNEL_ACCESS_TOKEN) return false;
  const origin = env.API_BASE_URL?.replace(/\/+$/, '') || publicUrl;
  const sources = job.grounding?.sources.map(({ title, url }) => `${title}\n${url}`) ?? [];
  const texts = splitText(
    [job.text, ...sources].join('\n\n'),
    MAX_TEXT_LENGTH,
    (text) => text.length,
  );
  const messages = [
    ...texts.map((text): LineMessage => ({ type: 'text', text })),
    ...(await filesOf(tx, job.resultIds)).map((file) =>
      messageOf(showFile(keys, file, addMs(tx.now(), LINK_MS)), origin),
    ),
  ];
  for (let sent = 0; sent < messages.length; sent += MESSAGES_A_PUSH) {
    await sendLineMessage(tx, lineUserId, ...messages.slice(sent, sent + MESSAGES_A_PUSH));
  }
  return messages.length > 0;
}
