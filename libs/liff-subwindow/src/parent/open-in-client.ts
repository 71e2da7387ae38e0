import { shake256, SUB_WINDOW_ENDINGS, type SubWindowReplies } from '@krapao/protocol';
import { bodyOf, callApi, serverError } from '../api';
import type { Context } from '../host';
import { PARAMS, type Opening } from '../messages';
import { SubWindowError } from '../sub-window-error';

const RECONNECT_DELAY_MS = 1000;
const MAX_RECONNECTS = 10;

async function awaitEnding(
  { transport, clock }: Context,
  { signal, end }: Opening,
  body: object,
): Promise<void> {
  for (let reconnects = 0; !signal.aborted; await clock.sleep(RECONNECT_DELAY_MS)) {
    const reply = await transport('subscribe', body, signal).catch(() => undefined);
    if (!reply || reply.status >= 500) {
      if (reconnects++ < MAX_RECONNECTS) continue;
      throw new SubWindowError('EXCEPTION_IN_SUBWINDOW', 'Failed to connect');
    }
    const { status, result } = bodyOf<SubWindowReplies['subscribe']>(reply);
    if (status === 'error') continue;
    if (!SUB_WINDOW_ENDINGS.includes(status)) throw serverError();
    return end(status, result);
  }
}

export async function openInClient(
  context: Context,
  opening: Opening,
  launcherUrl: string,
): Promise<void> {
  const { subLiffId, appData, view } = opening;
  // The child proves itself with the key in its address, of which the server has seen only this hash.
  const mstChallenge = shake256(opening.key);
  const { msit } = await callApi(context, 'msit', {
    mainLiffId: context.liffId,
    subLiffId,
    mstChallenge,
    appData,
    view,
  });
  if (!msit) throw serverError();
  if (opening.signal.aborted) return;

  opening.target.searchParams.set(PARAMS.msit, msit);
  const launcher = new URL(launcherUrl);
  launcher.searchParams.set('url', opening.target.href);
  launcher.searchParams.set(PARAMS.msit, msit);
  context.window.location.assign(launcher.href);
  awaitEnding(context, opening, { msit, mstChallenge }).catch((error: Error) =>
    opening.emit('error', error),
  );
}
