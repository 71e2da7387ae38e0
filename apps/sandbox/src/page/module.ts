import formbody from '@fastify/formbody';
import type { Db } from '@krapao/db';
import type { ServerModule } from '@krapao/http';
import type { StandIn } from '@krapao/http/stand-in';
import { demoStaffLogins } from '@krapao/staff/server';
import { scenesWith, serveTour } from '../tour/play-scene';
import { renderPage } from './render-page';
import { applySwitches } from './switches';

export function sandboxPage(
  standIns: readonly StandIn[],
  skipWaits: (db: Db) => Promise<void>,
): ServerModule {
  return {
    name: 'sandbox',
    async routes(app, { db }) {
      await app.register(formbody);
      app.get('/sandbox', (_request, reply) => reply.redirect('/sandbox/'));
      app.get<{ Querystring: Record<string, string> }>('/sandbox/', async ({ query }, reply) => {
        const page = await renderPage(db, standIns, query);
        return reply.type('text/html; charset=utf-8').send(page.markup);
      });
      serveTour(app, db, scenesWith(standIns));

      app.get('/sandbox/api/staff', () => demoStaffLogins(db.now()));
      app.post('/sandbox/skip-waits', async (_request, reply) => {
        await skipWaits(db);
        return reply.redirect('/sandbox/?skipped#waits', 303);
      });
      app.post<{ Body?: Record<string, string> }>('/sandbox/switches', async ({ body }, reply) => {
        await applySwitches(db, standIns, body ?? {});
        return reply.redirect('/sandbox/#switches', 303);
      });
    },
  };
}
