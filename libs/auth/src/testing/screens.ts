import { openApp, type OpenApp } from '@krapao/frame/testing';
import type { MemberTestServer } from '@krapao/member/testing';
import type { Language } from '@krapao/protocol';
import { screen } from '@testing-library/react';
import { authDomain } from '../web';

interface AuthApp extends OpenApp {
  /** Replaces the text of each field, by its label. */
  fill(fields: Record<string, string>): Promise<void>;
  press(name: string): Promise<void>;
  /** Waits for the OTP form, then confirms `code`, or else the one that `mobile` was sent. */
  enterOtp(mobile: string, code?: string): Promise<void>;
}

const standIns = [
  { path: '/home', access: 'protected', screen: () => 'Home' },
  { path: '/wanted', access: 'protected', screen: () => 'The wanted page' },
] as const;

/** Opens a route as a LINE account, which has a session if `token` is given. */
export async function openAuth(
  server: MemberTestServer,
  route: string,
  { lineUserId, token, language }: { lineUserId: string; token?: string; language?: Language },
): Promise<AuthApp> {
  const app = await openApp(route, {
    server,
    language,
    domains: [{ ...authDomain, routes: [...(authDomain.routes ?? []), ...standIns] }],
    as: { lineUserId, token, idToken: await server.idTokenOf(lineUserId) },
  });
  const fill: AuthApp['fill'] = async (fields) => {
    for (const [label, text] of Object.entries(fields)) {
      await app.user.clear(await screen.findByLabelText(label));
      if (text) await app.user.paste(text);
    }
  };
  const press: AuthApp['press'] = async (name) =>
    app.user.click(
      await screen.findByText(name, { selector: 'a, button:enabled, label, label *' }),
    );
  return {
    ...app,
    fill,
    press,
    async enterOtp(mobile, code) {
      await screen.findByLabelText('OTP code');
      await fill({ 'OTP code': code ?? (await server.otpOf(mobile)) });
      await press('Confirm');
    },
  };
}

/** The severity of the toast that comes to say `text`. */
export async function toastOf(text: string | RegExp): Promise<string | undefined> {
  const message = await screen.findByText(text, { selector: '[data-severity] *' });
  return message.closest<HTMLElement>('[data-severity]')?.dataset.severity;
}
