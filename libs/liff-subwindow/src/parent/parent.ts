import { storageKey, type Context } from '../host';
import { parseObject, type Emit, type Opening } from '../messages';
import { SubWindowError } from '../sub-window-error';
import { openInClient } from './open-in-client';
import { openPopup } from './open-popup';
import { targetOf, viewOf, type View } from './target';

export interface OpenParams {
  /** A mini-app URL: `https://liff.line.me/<liffId>/…`. */
  url: string;
  appData?: object;
  view?: View;
}

/** Gives `open`. A parent has one sub-window at a time, and each ends once. */
export function createOpener(
  context: Context,
  notify: Emit,
): (params: OpenParams) => Promise<void> {
  const { storage, inClient, launcherUrl } = context;
  const updatedKey = storageKey(context, 'subWindowStatusUpdated');
  let previous: AbortController | undefined;

  return async ({ url, appData, view }) => {
    if (!context.permitted)
      throw new SubWindowError('FORBIDDEN', 'No permission for liff.subWindow.open()');
    if (inClient ? !launcherUrl : typeof context.window.open !== 'function') {
      throw new SubWindowError('FORBIDDEN', 'Subwindow is not supported in this browser');
    }
    if (!context.liffId) throw new SubWindowError('INVALID_CONFIG', 'liffId is invalid');
    const target = targetOf(context, url);

    previous?.abort();
    storage.removeItem(updatedKey);
    const control = (previous = new AbortController());
    const { signal } = control;
    const opening: Opening = {
      ...target,
      signal,
      appData: appData && JSON.stringify(appData),
      view: viewOf(view),
      emit(name, value) {
        if (!signal.aborted) notify(name, value);
      },
      end(status, result) {
        if (signal.aborted) return;
        if (status !== 'close') storage.setItem(updatedKey, 'true');
        // First, since a listener may open the next window.
        control.abort();
        notify(status, parseObject(result));
      },
    };
    try {
      await (inClient && launcherUrl
        ? openInClient(context, opening, launcherUrl)
        : openPopup(context, opening));
    } catch (error) {
      control.abort();
      throw error;
    }
  };
}
