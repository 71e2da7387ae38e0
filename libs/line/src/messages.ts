import type { FlexMessage } from '@krapao/protocol';
import { hasPermission } from './features';
import { LineError, toLineError } from './line-error';
import { liff } from './sdk';

const MAX_MESSAGES = 5;
const CHATS = ['utou', 'room', 'group'];

export type ChatMessage =
  | FlexMessage
  | { type: 'text'; text: string }
  | { type: 'image' | 'video'; originalContentUrl: string; previewImageUrl: string };

/** The SDK spells out all of Flex, which `flexCard` keeps to. */
type SdkMessages = Parameters<typeof liff.sendMessages>[0];

function checkMessages(messages: readonly ChatMessage[]): void {
  if (messages.length < 1 || messages.length > MAX_MESSAGES) {
    throw new LineError('INVALID_ARGUMENT', `Send 1 to ${MAX_MESSAGES} messages at a time`);
  }
  if (messages.some(({ type }) => typeof type !== 'string')) {
    throw new LineError('INVALID_ARGUMENT', 'Each message needs a type');
  }
}

/** False when the app was opened from a QR or a browser: there is then no chat to send to. */
export async function canSendToChat(): Promise<boolean> {
  const inChat = liff.isInClient() && CHATS.includes(liff.getContext()?.type ?? '');
  return inChat && hasPermission('chat_message.write');
}

/** Sends to the chat that the app was opened from. */
export async function sendToChat(messages: ChatMessage[]): Promise<void> {
  checkMessages(messages);
  if (!(await canSendToChat()))
    throw new LineError('FORBIDDEN', 'The app was not opened from a chat');
  await liff.sendMessages(messages as SdkMessages).catch((error: unknown) => {
    throw toLineError(error, 'FORBIDDEN');
  });
}

export function canShare(): boolean {
  try {
    return liff.isApiAvailable('shareTargetPicker');
  } catch {
    return false;
  }
}

/** Lets the member pick chats. Where the picker is missing or fails, it copies `fallbackText`. */
export async function share(
  messages: ChatMessage[],
  fallbackText: string,
): Promise<'sent' | 'cancelled' | 'copied'> {
  checkMessages(messages);
  const picked = canShare()
    ? await liff.shareTargetPicker(messages as SdkMessages).catch(() => 'failed')
    : 'failed';
  if (picked !== 'failed') return picked ? 'sent' : 'cancelled';
  await navigator.clipboard.writeText(fallbackText);
  return 'copied';
}
