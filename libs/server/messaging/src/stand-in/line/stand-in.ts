import { html, type StandIn } from '@krapao/http/stand-in';
import { inboxPanel } from '../inbox';
import { CHANNEL_SECRET, serveControls } from './controls';
import { LineRefusal } from './limits';
import { serveMenus } from './menus';
import { limitOf, LINE, serveMessages, usageOf } from './messages';

const TOKEN = 'sandbox-channel-access-token';

export const lineMessagingStandIn: StandIn = {
  name: LINE,
  title: 'LINE messages',
  realKey: 'LINE_CHANNEL_ACCESS_TOKEN',
  env: (url) => ({
    LINE_CHANNEL_ACCESS_TOKEN: TOKEN,
    LINE_CHANNEL_SECRET: CHANNEL_SECRET,
    LINE_MESSAGING_URL: url,
    LINE_DATA_URL: url,
  }),

  service(app, db) {
    app.addHook('onRequest', async ({ headers }, reply) =>
      headers.authorization === `Bearer ${TOKEN}`
        ? undefined
        : reply.status(401).send({ message: 'Authentication failed' }),
    );
    app.setErrorHandler((error, _request, reply) => {
      if (!(error instanceof LineRefusal)) throw error;
      return reply.status(error.status).send({ message: error.message, details: error.details });
    });
    app.get('/v2/bot/info', () => ({ basicId: '@sandbox', displayName: 'Sandbox' }));
    serveMessages(app, db);
    serveMenus(app, db);
  },

  controls: serveControls,

  panel: async (db) =>
    html`<form action="/sandbox/chat">
        <label>LINE account <input name="userId" value="demo-verified" required /></label>
        <button>Open the chat</button>
      </form>
      <p>
        <small
          >${await usageOf(db)} pushed this month, of ${(await limitOf(db)) ?? 'no limit'}.</small
        >
      </p>
      ${await inboxPanel(db, LINE)}`,
};
