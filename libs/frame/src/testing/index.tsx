import {
  configureApi,
  endSession,
  lapseSession,
  queryClient,
  secureStorage,
  startSession,
  STORAGE_KEYS,
} from '@krapao/api-client';
import { changeLanguage } from '@krapao/i18n';
import type { Language } from '@krapao/protocol';
import { cleanup, render, screen } from '@testing-library/react';
import { userEvent, type UserEvent } from '@testing-library/user-event';
import { BrowserRouter } from 'react-router-dom';
import { AppProviders, DomainRoutes, loadAppConfig, type WebDomain } from '..';

declare const jsdom: { window: { _origin: string } };

export interface OpenOptions {
  server: { url: string };
  domains: WebDomain[];
  /** The session, and the LINE account that LIFF would have given. */
  as?: { token?: string; lineUserId?: string; idToken?: string };
  /** English unless said, so that assertions read easily. */
  language?: Language;
}

export interface OpenApp {
  user: UserEvent;
  enterPin(pin: string): Promise<void>;
  /** Loses all that is in memory, and keeps the address and the browser's storage. */
  reload(): void;
}

/** Renders these domains' real routes against a real server, as a newly opened app. */
export async function openApp(
  route: string,
  { server, domains, as = {}, language = 'en' }: OpenOptions,
): Promise<OpenApp> {
  cleanup();
  // jsdom holds uploads to the same-origin rule, and has no setting for it.
  jsdom.window._origin = server.url;
  endSession();
  queryClient.clear();
  if (as.token) startSession(as.token);
  secureStorage.setItem(STORAGE_KEYS.lineUserId, as.lineUserId ?? '');
  await changeLanguage(language);
  await loadAppConfig(server.url);
  configureApi({ idToken: () => as.idToken ?? null });
  history.replaceState(null, '', route);

  const show = (): unknown =>
    render(
      <AppProviders>
        <BrowserRouter>
          <DomainRoutes domains={domains} />
        </BrowserRouter>
      </AppProviders>,
    );
  show();
  const user = userEvent.setup();
  return {
    user,
    reload() {
      cleanup();
      const token = secureStorage.getItem(STORAGE_KEYS.sessionToken);
      // Which makes each store start again from what it has stored.
      lapseSession();
      queryClient.clear();
      if (token) startSession(token);
      show();
    },
    async enterPin(pin) {
      await screen.findByText('0', { selector: 'button:enabled' });
      await user.keyboard(pin);
    },
  };
}
