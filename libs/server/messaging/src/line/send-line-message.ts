import type { Tx } from '@krapao/db';
import { defineJob, enqueue } from '@krapao/jobs';
import type { FlexMessage, LineAction } from '@krapao/protocol';

export type LineMessage = (
  | FlexMessage
  | { type: 'text'; text: string }
  | { type: 'image' | 'video'; originalContentUrl: string; previewImageUrl: string }
  | { type: 'audio'; originalContentUrl: string; duration: number }
) & { quickReply?: { items: { type: 'action'; action: LineAction }[] } };

export interface LinePush {
  to: string;
  messages: LineMessage[];
}

export const linePush = defineJob<LinePush>('messaging.line-push');

/** Sent only if the transaction commits, and never from inside it. */
export function sendLineMessage(tx: Tx, to: string, ...messages: LineMessage[]): Promise<void> {
  return enqueue(tx, linePush, { to, messages });
}
