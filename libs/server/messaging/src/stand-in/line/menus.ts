import { randomUUID } from 'node:crypto';
import type { Db, Queryable } from '@krapao/db';
import { readRecord, readRecords, writeRecord } from '@krapao/http/stand-in';
import type { FastifyInstance } from 'fastify';
import type { RichMenu } from '../../line/line-api';
import { bulkLinkRequest, LineRefusal, menuRequest, requireValid } from './limits';

const MENUS = 'line-menu';
const LINKS = 'line-menu-link';
const EVERYONE = 'all';
const MOST_BYTES = 1_000_000;

export type KeptMenu = RichMenu & { richMenuId: string; isDeleted: boolean; picture?: string };

async function findMenu(
  db: Queryable,
  id: string | null | undefined,
): Promise<KeptMenu | undefined> {
  const menu = id ? await readRecord<KeptMenu>(db, MENUS, id) : undefined;
  return menu?.isDeleted ? undefined : menu;
}

async function requireMenu(db: Queryable, id: string): Promise<KeptMenu> {
  const menu = await findMenu(db, id);
  if (!menu) throw new LineRefusal(404, 'Not found');
  return menu;
}

async function link(db: Queryable, userIds: string[], id: string): Promise<object> {
  if (!(await requireMenu(db, id)).picture)
    throw new LineRefusal(400, 'must upload richmenu image before applying it to user');
  for (const userId of userIds) await writeRecord(db, LINKS, userId, { id });
  return {};
}

/** An account's own menu, or else the default. */
export async function menuOf(db: Queryable, userId: string): Promise<KeptMenu | undefined> {
  const linked = async (key: string): Promise<KeptMenu | undefined> =>
    findMenu(db, (await readRecord<{ id: string | null }>(db, LINKS, key))?.id);
  return (await linked(userId)) ?? linked(EVERYONE);
}

function requireFittingPicture({ size, picture }: KeptMenu, png: unknown): Buffer {
  if (!Buffer.isBuffer(png)) throw new LineRefusal(415, 'Unsupported media type');
  if (png.length > MOST_BYTES) throw new LineRefusal(413, 'Request entity too large');
  if (picture) throw new LineRefusal(400, 'An image has already been uploaded to the richmenu');
  // A PNG states its size at these offsets.
  if (
    png.length < 24 ||
    png.readUInt32BE(16) !== size.width ||
    png.readUInt32BE(20) !== size.height
  )
    throw new LineRefusal(400, 'The image size is not allowed for richmenu');
  return png;
}

export function serveMenus(app: FastifyInstance, db: Db): void {
  type Named = { Params: { id: string; userId: string } };
  app.addContentTypeParser('image/png', { parseAs: 'buffer' }, (_request, body, done) =>
    done(null, body),
  );

  app.post('/v2/bot/richmenu', async ({ body }) => {
    const richMenuId = `richmenu-${randomUUID().replaceAll('-', '')}`;
    await writeRecord(db, MENUS, richMenuId, {
      ...requireValid(menuRequest, body),
      richMenuId,
      isDeleted: false,
    });
    return { richMenuId };
  });
  app.get('/v2/bot/richmenu/list', async () => {
    const kept = await readRecords<KeptMenu>(db, MENUS, { isDeleted: false });
    return {
      richmenus: kept.map(({ body }) => ({
        ...menuRequest.parse(body),
        richMenuId: body.richMenuId,
      })),
    };
  });
  app.post<Named>('/v2/bot/richmenu/:id/content', async ({ params: { id }, body }) => {
    const menu = await requireMenu(db, id);
    await writeRecord(db, MENUS, id, {
      ...menu,
      picture: requireFittingPicture(menu, body).toString('base64'),
    });
    return {};
  });
  app.delete<Named>('/v2/bot/richmenu/:id', async ({ params: { id } }) => {
    await requireMenu(db, id);
    await writeRecord(db, MENUS, id, { isDeleted: true });
    return {};
  });

  app.post<Named>('/v2/bot/user/:userId/richmenu/:id', ({ params }) =>
    link(db, [params.userId], params.id),
  );
  app.delete<Named>('/v2/bot/user/:userId/richmenu', async ({ params }) => {
    await writeRecord(db, LINKS, params.userId, { id: null });
    return {};
  });
  app.post('/v2/bot/richmenu/bulk/link', async ({ body }, reply) => {
    const { userIds, richMenuId } = requireValid(bulkLinkRequest, body);
    return reply.status(202).send(await link(db, userIds, richMenuId));
  });
}
