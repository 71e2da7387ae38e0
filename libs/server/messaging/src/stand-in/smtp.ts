import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import type { Db } from '@krapao/db';
import { faultOf, writeRecord, type StandIn } from '@krapao/http/stand-in';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { inboxPanel, readInbox } from './inbox';

const NAME = 'smtp';
const USER = 'sandbox';
const PASSWORD = 'sandbox-password';

async function deliver(db: Db, to: string[], message: Buffer): Promise<void> {
  const fault = await faultOf(db, NAME);
  if (fault === 'failing') throw Object.assign(new Error('Sandbox outage'), { responseCode: 451 });
  if (fault === 'slow') await setTimeout(4000);
  const { subject, text } = await PostalMime.parse(message);
  for (const address of fault === 'repeating' ? [...to, ...to] : to) {
    await writeRecord(db, NAME, randomUUID(), { to: address, text: `${subject}\n${text}`.trim() });
  }
}

export const smtpStandIn: StandIn = {
  name: NAME,
  title: 'Email',
  realKey: 'SMTP_URL',
  // The demo has one port, so the adapter reaches this server through an HTTP CONNECT on it.
  env: (url) => ({
    SMTP_URL: `smtp://${USER}:${PASSWORD}@${new URL(url).host}`,
    SMTP_PROXY: new URL(url).origin,
    MAIL_FROM: 'no-reply@sandbox.example',
  }),

  service(app, db) {
    const smtp = new SMTPServer({
      disabledCommands: ['STARTTLS'],
      allowInsecureAuth: true,
      disableReverseLookup: true,
      onAuth: ({ username, password }, _session, done) =>
        username === USER && password === PASSWORD
          ? done(null, { user: USER })
          : done(new Error('Invalid login')),
      onData(stream, { envelope }, done) {
        buffer(stream)
          .then((message) =>
            deliver(
              db,
              envelope.rcptTo.map(({ address }) => address),
              message,
            ),
          )
          .then(() => done(), done);
      },
    });
    // The adapter reports a broken connection.
    smtp.on('error', () => undefined);
    // Whatever address is asked for, the connection ends here. Nothing is forwarded.
    app.server.on('connect', (_request, socket) => {
      socket.write('HTTP/1.1 200 Connection established\r\n\r\n');
      // An HTTP server's sockets stay half open, which would hold up its shutdown.
      socket.on('end', () => socket.destroy());
      smtp.server.emit('connection', socket);
    });
  },

  controls(app, db) {
    app.get<{ Querystring: { to?: string } }>('/api/email', ({ query }) =>
      readInbox(db, NAME, query.to),
    );
  },

  panel: (db) => inboxPanel(db, NAME),
};
