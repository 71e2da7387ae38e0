import { endSession, queryClient, startSession } from '@krapao/api-client';
import { AppProviders, loadAppConfig } from '@krapao/frame';
import { changeLanguage } from '@krapao/i18n';
import type { Language } from '@krapao/protocol';
import { cleanup, render } from '@testing-library/react';
import { userEvent, type UserEvent } from '@testing-library/user-event';
import { Console, type ConsoleDomain } from '../console';

export interface OpenConsoleOptions {
  server: { url: string };
  domains: ConsoleDomain[];
  as?: { token: string };
  /** English unless said, so that assertions read easily. */
  language?: Language;
}

/** Renders these domains' real screens against a real server. `route` is what follows `/console`. */
export async function openConsole(
  route: string,
  { server, domains, as, language = 'en' }: OpenConsoleOptions,
): Promise<{ user: UserEvent }> {
  cleanup();
  endSession();
  queryClient.clear();
  if (as) startSession(as.token);
  await changeLanguage(language);
  await loadAppConfig(server.url);
  history.replaceState(null, '', `/console${route}`);
  render(
    <AppProviders wide>
      <Console domains={domains} />
    </AppProviders>,
  );
  return { user: userEvent.setup() };
}
