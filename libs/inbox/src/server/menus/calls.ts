import type { Db } from '@krapao/db';
import { countAgainstLimit, handle, type Handler } from '@krapao/http';
import type { CallOutput } from '@krapao/protocol';
import { recordAudit } from '@krapao/staff/server';
import { isNotNull } from 'drizzle-orm';
import { getLineAccount, previewMenus, publishMenus } from '../../contract';
import { requireLine } from '../broadcasts/schedule';
import type { Context } from '../context';
import { readQuota } from '../quota/quota';
import { menuEditions } from '../schema';
import { designMenus } from './draw';
import type { MenuKind } from './layout';
import { newestEdition, startPublishing } from './publish';

const PREVIEW_WIDTH = 900;
/** LINE makes 100 menus an hour. */
const PUBLICATIONS = { name: 'inbox.publish-menus', max: 20, windowSeconds: 3600 };

async function readMenuState(
  db: Db,
  context: Context,
): Promise<CallOutput<typeof getLineAccount>['menus']> {
  const newest = await newestEdition(db);
  const publishedAt =
    (await newestEdition(db, isNotNull(menuEditions.publishedAt)))?.publishedAt?.toISOString() ??
    null;
  if (!newest?.publishedAt) return { state: newest ? 'publishing' : 'none', publishedAt };
  const { fingerprint } = designMenus(context);
  return { state: newest.fingerprint === fingerprint ? 'published' : 'outdated', publishedAt };
}

export const lineAccountCalls = (context: Context): Handler[] => [
  handle(getLineAccount, async ({ db }) => ({
    quota: await readQuota(db),
    menus: await readMenuState(db, context),
  })),

  handle(previewMenus, async () => {
    const menus = designMenus(context);
    const addressOf = async (kind: MenuKind): Promise<string> =>
      `data:image/png;base64,${(await menus[kind].draw(PREVIEW_WIDTH)).toString('base64')}`;
    return { guest: await addressOf('guest'), member: await addressOf('member') };
  }),

  handle(publishMenus, async ({ db, caller }) => {
    requireLine(context);
    await countAgainstLimit(db, 'staff', PUBLICATIONS);
    await db.transaction(async (tx) => {
      await startPublishing(tx);
      await recordAudit(tx, caller, { action: 'inbox.publish-menus', subject: 'line:menus' });
    });
    return {};
  }),
];
