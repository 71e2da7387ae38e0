import type { Readable } from 'node:stream';
import type { Db } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { Line, Lines, TaskTooHeavy } from '@krapao/load';
import {
  commonErrors,
  DOWNLOAD_MINUTES,
  type DownloadLink,
  type Localized,
  urlPathOf,
} from '@krapao/protocol';
import { MINUTE_MS } from '@krapao/thai';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { whenCallerLeaves } from './calls/admission';
import { countAgainstLimit } from './calls/rate-limit';
import { t } from './texts';

export interface DownloadFile {
  /** Our own wording in ASCII, never a user's text. */
  name: string;
  type: string;
  body: string | Buffer | Readable;
}

export interface Download<Params = never> {
  /** Whoever holds the link gets the file, so check the caller before making one. */
  link(now: Date, params: Params): DownloadLink;
  serve(app: FastifyInstance, db: Db): void;
}

const USES_OF_A_LINK = { name: 'downloads', max: 10, windowSeconds: DOWNLOAD_MINUTES * 60 };

// A person reads this in a bare browser tab, where our app is not there to translate a code.
function explain(reply: FastifyReply, status: number, { th, en }: Localized): FastifyReply {
  return reply.status(status).type('text/plain; charset=utf-8').send(`${th}\n\n${en}`);
}

// A file is made in memory, so only a few are made at once.
const LIMITS = { atOnce: 2, mostWaiting: 50, slowAfterMs: 20_000 };
// And never all of them for one member.
const LIMITS_OF_A_MEMBER = { atOnce: 1, mostWaiting: 5 };

/**
 * A file behind a short-lived link that needs no session, since LINE hands downloads to another
 * browser. A link works more than once, because a phone's download manager fetches it again.
 * `render` gives nothing where the file is no longer to be had.
 */
export function defineDownload<Params extends object>(
  keys: Keys,
  path: string,
  render: (db: Db, params: Params) => Promise<DownloadFile | undefined>,
): Download<Params> {
  const purpose = `download ${path}`;
  const rendering = new Line(LIMITS);
  const ofMember = new Lines(LIMITS_OF_A_MEMBER);

  function renderInTurn(
    db: Db,
    params: Params,
    signal: AbortSignal,
  ): Promise<DownloadFile | undefined> {
    const work: () => ReturnType<typeof render> = () =>
      rendering.run(() => render(db, params), { signal });
    return 'memberId' in params ? ofMember.run(String(params.memberId), work, { signal }) : work();
  }

  function open(token: unknown, now: Date): { params: Params; sealed: string } | undefined {
    try {
      const sealed = keys.decrypt(purpose, token as string);
      const [expiresAt, params] = JSON.parse(sealed) as [number, Params];
      return now.getTime() < expiresAt ? { params, sealed } : undefined;
    } catch {
      return undefined;
    }
  }

  return {
    link(now, params) {
      const expiresAt = now.getTime() + DOWNLOAD_MINUTES * MINUTE_MS;
      // In the query, which is never logged.
      const token = keys.encrypt(purpose, JSON.stringify([expiresAt, params]));
      return { path: `${urlPathOf(path)}?token=${token}` };
    },
    serve(app, db) {
      app.get<{ Querystring: { token?: unknown } }>(urlPathOf(path), async ({ query }, reply) => {
        const link = open(query.token, db.now());
        if (link) await countAgainstLimit(db, keys.hash(purpose, link.sealed), USES_OF_A_LINK);
        let file: DownloadFile | undefined;
        try {
          file = link && (await renderInTurn(db, link.params, whenCallerLeaves(reply)));
        } catch (error) {
          if (error instanceof TaskTooHeavy) return explain(reply, 413, t('fileTooLong'));
          if (!commonErrors.is(error, 'busy')) throw error;
          return explain(reply.header('retry-after', 10), 503, t('busy'));
        }
        if (!file) return explain(reply, 410, t('linkExpired'));
        const name = file.name.replace(/[^\w.-]+/g, '-');
        return reply
          .type(file.type)
          .header('content-disposition', `attachment; filename="${name}"`)
          .send(file.body);
      });
    },
  };
}
