import type { Db } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { DOWNLOAD_MINUTES, urlPathOf, type DownloadLink } from '@krapao/protocol';
import { MINUTE_MS } from '@krapao/thai';
import type { FastifyInstance } from 'fastify';
import { countAgainstLimit } from './calls/rate-limit';
import { t } from './texts';

export interface DownloadFile {
  /** Our own wording in ASCII, never a user's text. */
  name: string;
  type: string;
  body: string | Buffer;
}

export interface Download<Params = never> {
  /** Whoever holds the link gets the file, so check the caller before making one. */
  link(now: Date, params: Params): DownloadLink;
  serve(app: FastifyInstance, db: Db): void;
}

const USES_OF_A_LINK = { name: 'downloads', max: 10, windowSeconds: DOWNLOAD_MINUTES * 60 };

// A person reads this in a bare browser tab, where our app is not there to translate a code.
const expired = t('linkExpired');
const LINK_DEAD = `${expired.th}\n\n${expired.en}`;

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
        const file = link && (await render(db, link.params));
        if (!file) return reply.status(410).type('text/plain; charset=utf-8').send(LINK_DEAD);
        const name = file.name.replace(/[^\w.-]+/g, '-');
        return reply
          .type(file.type)
          .header('content-disposition', `attachment; filename="${name}"`)
          .send(file.body);
      });
    },
  };
}
