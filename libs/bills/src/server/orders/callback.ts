import formbody from '@fastify/formbody';
import type { Queryable } from '@krapao/db';
import type { ServerModule } from '@krapao/http';
import { eq } from 'drizzle-orm';
import type { Context } from '../context';
import { orders } from '../schema';
import { CALLBACK_PATH } from '../supplier/supplier';
import { isCallbackKey } from './callback-url';
import { askAboutOrder } from './follow-order';

/** Keeps an id to ask under. Only an inquiry that gives our reference back makes anything of it. */
export async function noteClaimedId(db: Queryable, id: string, claimedId: string): Promise<void> {
  await db.update(orders).set({ claimedId }).where(eq(orders.id, id));
}

/** A callback is unsigned, so it only prompts an inquiry. Its status is never read. */
export function callbackRoute(context: Context): ServerModule['routes'] {
  const { supplier } = context;
  return async (app, { db }) => {
    await app.register(async (scope) => {
      await scope.register(formbody);
      scope.post<{ Querystring: { key?: unknown } }>(
        CALLBACK_PATH,
        async ({ body, query }, reply) => {
          const named = supplier.readCallback(body);
          if (!named || !isCallbackKey(context, named.reference, query.key))
            return reply.status(400).type('text/plain').send(supplier.callbackReply(undefined));
          await db.transaction(async (tx) => {
            await noteClaimedId(tx, named.reference, named.supplierId);
            await askAboutOrder(tx, named.reference);
          });
          return reply.type('text/plain').send(supplier.callbackReply(named.reference));
        },
      );
    });
  };
}
