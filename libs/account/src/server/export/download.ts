import { countAgainstLimit, type ServerModule } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { requireMember } from '@krapao/member/server';
import { bangkokDay } from '@krapao/thai';
import { gatherData } from './gather-data';
import { DOWNLOAD_PATH, readExportToken } from './link';

const DOWNLOADS = { name: 'data-exports', max: 20, windowSeconds: 3600 };

// A person reads this in a bare browser tab, where our app is not there to translate a code.
const LINK_DEAD = [
  'ลิงก์นี้หมดอายุแล้ว กรุณากลับไปที่แอปและขอดาวน์โหลดข้อมูลอีกครั้ง',
  'This link has expired. Please go back to the app and export your data again.',
].join('\n\n');

/** A link works more than once, because a phone's download manager fetches it a second time. */
export function downloadRoute(
  keys: Keys,
  allModules: () => readonly ServerModule[],
): ServerModule['routes'] {
  return (app, { db }) => {
    app.get<{ Querystring: { token?: unknown } }>(DOWNLOAD_PATH, async ({ query }, reply) => {
      const memberId = readExportToken(keys, query.token, db.now());
      if (!memberId || (await requireMember(db, memberId)).status !== 'active') {
        return reply.status(410).type('text/plain; charset=utf-8').send(LINK_DEAD);
      }
      await countAgainstLimit(db, `member:${memberId}`, DOWNLOADS);
      const file = JSON.stringify(await gatherData(db, allModules(), memberId), null, 2);
      return reply
        .type('application/json; charset=utf-8')
        .header(
          'content-disposition',
          `attachment; filename="my-data-${bangkokDay(db.now())}.json"`,
        )
        .send(file);
    });
  };
}
