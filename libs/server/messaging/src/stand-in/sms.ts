import { randomUUID } from 'node:crypto';
import { faultOf, writeRecord, type StandIn } from '@krapao/http/stand-in';
import { parseMobile } from '@krapao/thai';
import * as z from 'zod/mini';
import { inboxPanel, readInbox } from './inbox';

const NAME = 'sms';
const CREDENTIALS = { SMS_API_KEY: 'sandbox-key', SMS_API_SECRET: 'sandbox-secret' };
const AUTHORIZATION = `Basic ${Buffer.from(Object.values(CREDENTIALS).join(':')).toString('base64')}`;

const sendRequest = z.object({
  msisdn: z.string(),
  message: z.string().check(z.minLength(1)),
  sender: z.string().check(z.minLength(1), z.maxLength(11)),
  force: z.optional(z.enum(['standard', 'corporate'])),
});

const failure = (code: number, name: string): object => ({
  error: { code, name, description: name },
});

export const smsStandIn: StandIn = {
  name: NAME,
  title: 'SMS',
  realKey: 'SMS_API_KEY',
  env: (url) => ({ ...CREDENTIALS, SMS_URL: url }),

  service(app, db) {
    app.addHook('onRequest', async ({ headers }, reply) =>
      headers.authorization === AUTHORIZATION
        ? undefined
        : reply.status(401).send(failure(100, 'ERROR_AUTHENTICATION')),
    );
    app.get('/credit', () => ({ remaining_credit: { standard: 0, corporate: 9999 } }));
    app.post('/sms', async ({ body }, reply) => {
      const request = sendRequest.safeParse(body);
      if (!request.success) return reply.status(400).send(failure(101, 'ERROR_PARAMETER'));

      const { msisdn: number, message: text } = request.data;
      const reachable = /^(0[689]\d{8}|\+[1-9]\d{6,14})$/.test(number);
      const copies = (await faultOf(db, NAME)) === 'repeating' ? 2 : 1;
      for (let copy = 0; reachable && copy < copies; copy++)
        await writeRecord(db, NAME, randomUUID(), { to: number, text });
      return reply.status(201).send({
        remaining_credit: 9999,
        total_use_credit: reachable ? 1 : 0,
        credit_type: request.data.force ?? 'standard',
        phone_number_list: reachable ? [{ number, message_id: randomUUID(), used_credit: 1 }] : [],
        bad_phone_number_list: reachable ? [] : [{ number, message: 'Invalid phone number' }],
      });
    });
  },

  controls(app, db) {
    // A `+` that was not escaped arrives as a space.
    app.get<{ Querystring: { to?: string } }>('/api/sms', ({ query: { to = '' } }) =>
      readInbox(db, NAME, parseMobile(to) ?? to.replace(/^ /, '+')),
    );
  },

  panel: (db) => inboxPanel(db, NAME),
};
