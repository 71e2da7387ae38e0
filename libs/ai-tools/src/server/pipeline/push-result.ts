import type { Tx } from '@krapao/db';
import type { Platform } from '@krapao/http';
import { chatMessageOf, documentOf, filesOf, type StoredFile } from '@krapao/media/server';
import { sendToChat } from '@krapao/member/server';
import type { LineMessage } from '@krapao/messaging';
import { addMs, DAY_MS } from '@krapao/thai';
import type { Job } from '../schema';
import { splitText } from '../split-text';
import { plainText } from './plain-text';

const MAX_TEXT_LENGTH = 5000;
// LINE fetches a file only when the member opens it.
const LINK_MS = 30 * DAY_MS;

function messageOf(platform: Platform, file: StoredFile, now: Date): LineMessage {
  if (file.format !== 'mp3') return chatMessageOf(platform, file, now);
  const origin = platform.env.API_BASE_URL?.replace(/\/+$/, '') || platform.publicUrl;
  const { path } = documentOf(platform.keys, file, addMs(now, LINK_MS));
  return { type: 'audio', originalContentUrl: origin + path, duration: file.milliseconds ?? 0 };
}

/** False when there is no chat to send to, or nothing to send. */
export async function pushResult(tx: Tx, platform: Platform, job: Job): Promise<boolean> {
  // A receipt's reading is data for a form, and a stranger's words besides.
  if (!job.memberId || job.engine === 'receipt') return false;
  const sources = job.grounding?.sources.map(({ title, url }) => `${title}\n${url}`) ?? [];
  const texts = splitText(
    [job.engine === 'answer' ? plainText(job.text) : job.text, ...sources].join('\n\n'),
    MAX_TEXT_LENGTH,
    (text) => text.length,
  );
  const messages = [
    ...texts.map((text): LineMessage => ({ type: 'text', text })),
    ...(await filesOf(tx, job.resultIds)).map((file) => messageOf(platform, file, tx.now())),
  ];
  return messages.length > 0 && sendToChat(tx, platform.env, job.memberId, messages);
}
