import { type Db, onlyRow, type Queryable, type Tx } from '@krapao/db';
import { defineJob, enqueue, onEvent, onJob, onSchedule, type Worker } from '@krapao/jobs';
import {
  findMember,
  lineAccountsChanged,
  memberJoined,
  membersView,
  requireMember,
} from '@krapao/member/server';
import { and, desc, eq, gt, isNotNull, type SQL } from 'drizzle-orm';
import type { Context } from '../context';
import { menuEditions } from '../schema';
import { designMenus } from './draw';
import { MENU_NAME_PREFIX } from './layout';

/** The most that LINE links in one request. */
const LINKS_A_STEP = 500;

type Edition = typeof menuEditions.$inferSelect;

const publishJob = defineJob<{ id: number; after?: string }>('inbox.publish-menus');
const linkJob = defineJob<{ lineUserId: string }>('inbox.link-menu');

export async function newestEdition(db: Queryable, where?: SQL): Promise<Edition | undefined> {
  const [edition] = await db
    .select()
    .from(menuEditions)
    .where(where)
    .orderBy(desc(menuEditions.id))
    .limit(1);
  return edition;
}

const editionInForce = (db: Queryable): Promise<Edition | undefined> =>
  newestEdition(db, isNotNull(menuEditions.memberMenuId));

export async function startPublishing(tx: Tx): Promise<void> {
  const { id } = onlyRow(await tx.insert(menuEditions).values({}).returning());
  await enqueue(tx, publishJob, { id });
}

export async function queueMenuOf(tx: Tx, lineUserId: string): Promise<void> {
  if (await editionInForce(tx)) await enqueue(tx, linkJob, { lineUserId });
}

async function createMenus(db: Db, context: Context, id: number): Promise<Edition> {
  const { guest, member, fingerprint } = designMenus(context);
  const guestMenuId = await context.line.createMenu(guest.menu, await guest.draw());
  const memberMenuId = await context.line.createMenu(member.menu, await member.draw());
  await context.line.setDefaultMenu(guestMenuId);
  return onlyRow(
    await db
      .update(menuEditions)
      .set({ guestMenuId, memberMenuId, fingerprint })
      .where(eq(menuEditions.id, id))
      .returning(),
  );
}

/** Last, so that no member is left without a menu. It also takes what a failed attempt left. */
async function retireOthers(
  db: Db,
  { line }: Context,
  { id, guestMenuId, memberMenuId }: Edition,
): Promise<void> {
  const ours = (await line.listMenus()).filter(({ name }) => name.startsWith(MENU_NAME_PREFIX));
  if ((await newestEdition(db))?.id !== id) return;
  for (const { richMenuId } of ours)
    if (richMenuId !== guestMenuId && richMenuId !== memberMenuId)
      await line.deleteMenu(richMenuId);
  await db.update(menuEditions).set({ publishedAt: db.now() }).where(eq(menuEditions.id, id));
}

async function publishStep(
  db: Db,
  context: Context,
  { id, after = '' }: { id: number; after?: string },
): Promise<void> {
  const newest = await newestEdition(db);
  if (newest?.id !== id || !context.line.isOn) return;
  const edition = newest.memberMenuId ? newest : await createMenus(db, context, id);
  const linked = await db
    .select({ id: membersView.id, lineUserId: membersView.lineUserId })
    .from(membersView)
    .where(and(gt(membersView.id, after), isNotNull(membersView.lineUserId)))
    .orderBy(membersView.id)
    .limit(LINKS_A_STEP);
  const last = linked.at(-1);
  if (!last || !edition.memberMenuId) return retireOthers(db, context, edition);
  await context.line.linkMenuInBulk(
    linked.flatMap(({ lineUserId }) => lineUserId ?? []),
    edition.memberMenuId,
  );
  await db.transaction((tx) => enqueue(tx, publishJob, { id, after: last.id }));
}

/** Menus that are already out follow a change of brand, so that the chat never goes on showing an old name. */
async function republishIfOutdated(tx: Tx, context: Context): Promise<void> {
  const newest = await newestEdition(tx);
  if (newest?.publishedAt && newest.fingerprint !== designMenus(context).fingerprint)
    await startPublishing(tx);
}

/** It goes by how things stand now, so its jobs may run in any order. */
async function linkMenu(db: Db, { line }: Context, lineUserId: string): Promise<void> {
  const member = await findMember(db, { lineUserId });
  await line.linkMenu(lineUserId, (member && (await editionInForce(db))?.memberMenuId) ?? null);
}

export const menuWorkers = (context: Context): Worker[] => [
  onJob(publishJob, (step, { db }) => publishStep(db, context, step), {
    concurrency: 1,
    timeoutSeconds: 120,
  }),
  onSchedule('* * * * *', 'inbox.follow-brand', (db) =>
    db.transaction((tx) => republishIfOutdated(tx, context)),
  ),
  onJob(linkJob, ({ lineUserId }, { db }) => linkMenu(db, context, lineUserId)),
  onEvent(memberJoined, 'inbox.menu-on-joining', async (tx, { memberId }) => {
    const { lineUserId } = await requireMember(tx, memberId);
    if (lineUserId) await queueMenuOf(tx, lineUserId);
  }),
  onEvent(lineAccountsChanged, 'inbox.menu-on-change', async (tx, { lineUserIds }) => {
    for (const lineUserId of lineUserIds) await queueMenuOf(tx, lineUserId);
  }),
];
