import { type Env, type OutsideService, readEnv } from '@krapao/http';
import { currentBrand } from '@krapao/texts';
import { createTransport, type Transporter } from 'nodemailer';
import * as z from 'zod/mini';

const TIMEOUT_MS = 10_000;

export interface Mail {
  to: string;
  subject: string;
  text: string;
}

function transportOf(env: Env): Transporter | undefined {
  const { SMTP_URL, SMTP_PROXY } = readEnv(env, {
    SMTP_URL: z.optional(z.url({ protocol: /^smtps?$/ })),
    SMTP_PROXY: z.optional(z.url()),
    MAIL_FROM: env.SMTP_URL ? z.string() : z.optional(z.string()),
  });
  if (!SMTP_URL) return undefined;

  const { protocol, hostname, port, username, password } = new URL(SMTP_URL);
  const options = {
    host: hostname,
    port: Number(port) || undefined,
    secure: protocol === 'smtps:',
    // Without this, a server that offers no STARTTLS would get the password and the codes in the clear.
    requireTLS: !['127.0.0.1', 'localhost'].includes(hostname),
    auth: username
      ? { user: decodeURIComponent(username), pass: decodeURIComponent(password) }
      : undefined,
    proxy: SMTP_PROXY,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  };
  return createTransport(options);
}

/** Any SMTP server. Like an SMS, a mail is sent while the member waits. */
export function mailSender(env: Env): (mail: Mail) => Promise<void> {
  const transport = transportOf(env);
  if (!transport) return () => Promise.reject(new Error('SMTP_URL is not set.'));

  return async ({ to, subject, text }) => {
    const address = env.MAIL_FROM ?? '';
    // A name in the variable is the operator's own choice.
    const from = address.includes('<') ? address : { name: currentBrand().name.en, address };
    // As an object, so that the address cannot be read as a list.
    await transport.sendMail({ from, to: { name: '', address: to }, subject, text }).catch(
      // The server's own words may quote the address.
      ({ code }: { code?: string }) =>
        Promise.reject(new Error(`The mail was not accepted (${code}).`)),
    );
  };
}

export const mailService: OutsideService = {
  name: 'smtp',
  variable: 'SMTP_URL',
  without: 'no email address can be verified',
  connect(env) {
    const transport = transportOf(env);
    return transport && (() => transport.verify().then(() => 'It accepted the login.'));
  },
};
