import { SUB_WINDOW_ENDINGS } from '@krapao/protocol';
import { callApi } from '../api';
import type { Context } from '../host';
import type { Message, Opening } from '../messages';
import { SubWindowError } from '../sub-window-error';

const NAME = 'liffsubwindow';
const FEATURES = 'width=480,height=640,menubar=no,toolbar=no,scrollbars=yes';
const POLL_MS = 100;

export async function openPopup(context: Context, opening: Opening): Promise<void> {
  const { window, clock } = context;
  const { id, signal, appData } = opening;
  // Before any await: a browser allows a popup only in the turn of the tap.
  const popup = window.open(opening.target.href, NAME, FEATURES);
  if (!popup) throw new SubWindowError('CREATE_SUBWINDOW_FAILED', 'The browser blocked the popup');
  signal.addEventListener('abort', () => popup.close());

  const { origin } = await callApi(context, 'origin', { liffId: opening.subLiffId });
  if (signal.aborted) return;
  let answered = false;

  function onMessage({
    origin: from,
    source,
    data,
  }: MessageEvent<(Message & { id: string }) | null>): void {
    // A message that was sent as its window closed has no source any more.
    if (from !== origin || (source && source !== popup) || data?.id !== id) return;
    answered = true;
    if (data.status === 'event')
      opening.emit('event', { eventName: data.eventName, data: data.data });
    const ending = SUB_WINDOW_ENDINGS.find((status) => status === data.status);
    if (ending) opening.end(ending, 'result' in data ? data.result : undefined);
  }
  window.addEventListener('message', onMessage);
  signal.addEventListener('abort', () => window.removeEventListener('message', onMessage));

  async function watch(child: Window): Promise<void> {
    while (!signal.aborted && !child.closed) {
      if (!answered) child.postMessage({ id, status: 'handshake', appData }, origin);
      await clock.sleep(POLL_MS);
    }
    // A result that the child sent just before closing may still be on its way.
    await clock.sleep(POLL_MS);
    opening.end('close');
  }
  void watch(popup);
}
