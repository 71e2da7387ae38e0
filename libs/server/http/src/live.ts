import { PassThrough } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import type { MemberCaller } from './caller';
import { identityOf } from './calls/authenticate';
import { countAgainstLimit } from './calls/rate-limit';
import type { RouteContext } from './module';

/** So that a screen can tell a quiet stream from a dead one. It costs no SQL. */
const HEARTBEAT_MS = 2000;
/** It also speaks each time that the clock passes one: for what changes by the minute, or was missed. */
const ROUND_MS = 20_000;
/** The caller is checked again when it reconnects. */
const LIFETIME_MS = 120_000;
const OPENINGS = { name: 'live', max: 30, windowSeconds: 60 };

/**
 * An event stream that says `changed` whenever any replica signals its topic, and nothing else: the
 * screen then reads again by its usual call. `topicOf` refuses a member who may not follow it.
 */
export function serveLive(
  app: FastifyInstance,
  { db, authenticate }: RouteContext,
  path: string,
  topicOf: (caller: MemberCaller, params: unknown) => Promise<string>,
): void {
  const endings = new Set<() => void>();
  app.addHook('preClose', async () => endings.forEach((end) => end()));

  app.get(path, async (request, reply) => {
    const caller = await authenticate(request.headers, 'member');
    await countAgainstLimit(db, identityOf(caller), OPENINGS);
    const topic = await topicOf(caller, request.params);

    const stream = new PassThrough();
    const tell = (): void => void stream.write('data: changed\n\n');
    const stopListening = db.onSignal(topic, tell);
    const roundNow = (): number => Math.floor(db.now().getTime() / ROUND_MS);
    let round = roundNow();
    const heartbeat = setInterval(() => {
      if (round === roundNow()) stream.write(':\n\n');
      else tell();
      round = roundNow();
    }, HEARTBEAT_MS);
    const lifetime = setTimeout(end, LIFETIME_MS);
    function end(): void {
      stopListening();
      clearInterval(heartbeat);
      clearTimeout(lifetime);
      endings.delete(end);
      stream.end();
    }
    endings.add(end);
    reply.raw.once('close', end);
    // For whatever happened before it was listening.
    tell();
    return reply.type('text/event-stream').header('x-accel-buffering', 'no').send(stream);
  });
}
