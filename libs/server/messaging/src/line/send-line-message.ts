import type { Tx } from '@krapao/db';
import { defineJob, enqueue } from '@krapao/jobs';

export type LineMessage =
  | { type: 'text'; text: string }
  | { type: 'image' | 'video'; originalContentUrl: string; previewImageUrl: string }
  | { type: 'audio'; originalContentUrl: string; duration: number };

export interface LinePush {
  to: string;
  messages: LineMessage[];
}

export const linePush = defineJob<LinePush>('messaging.line-push');

/** Sent only if the transaction commits, and never from inside it. */
export function sendLineMessage(tx: Tx, to: string, ...messages: LineMessage[]): Promise<void> {
  return enqueue(tx, linePush, { to, messages });
}
