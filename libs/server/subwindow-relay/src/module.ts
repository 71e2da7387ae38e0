import { countAgainstLimit, type Platform, type ServerModule } from '@krapao/http';
import { onSchedule } from '@krapao/jobs';
import { Refusal, subWindowBodies, urlPathOf, type SubWindowCall } from '@krapao/protocol';
import { lt } from 'drizzle-orm';
import { createRelay, EXCHANGE_PURPOSE, RelayRefusal } from './relay';
import { exchanges } from './schema';

const OPENINGS = { name: 'sub-windows', max: 20, windowSeconds: 60 };

export function subWindowRelayModule({ env, keys, publicUrl }: Platform): ServerModule {
  return {
    name: 'subwindow-relay',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    sealed: {
      'subwindow.exchanges.app_data': EXCHANGE_PURPOSE,
      'subwindow.exchanges.result': EXCHANGE_PURPOSE,
    },
    workers: [
      onSchedule('47 * * * *', 'subwindow.prune', async (db) =>
        db.delete(exchanges).where(lt(exchanges.expiresAt, db.now())),
      ),
    ],

    routes(app, { db, authenticate }) {
      const relay = createRelay(db, keys, {
        liffId: env.LIFF_ID ?? '',
        origin: new URL(publicUrl).origin,
      });
      let closing = false;
      app.addHook('preClose', async () => void (closing = true));
      app.setErrorHandler((error, _request, reply) => {
        if (!(error instanceof RelayRefusal || error instanceof Refusal)) throw error;
        return reply
          .status(error instanceof Refusal ? error.status : 400)
          .send({ errorDetail: error.message });
      });

      for (const name of Object.keys(subWindowBodies) as SubWindowCall[]) {
        app.post(urlPathOf(`subWindow/${name}`), async (request) => {
          const body = subWindowBodies[name].safeParse(request.body);
          if (!body.success) throw new RelayRefusal('no proper argument');
          // The other calls need a token that only this one gives out.
          if (name === 'msit') {
            const { memberId, lineUserId } = await authenticate(request.headers, 'line-or-member');
            await countAgainstLimit(db, `${memberId ?? lineUserId}`, OPENINGS);
          }
          return relay[name](body.data as never, () => closing || request.socket.destroyed);
        });
      }
    },
  };
}
