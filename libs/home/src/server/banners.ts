import type { ParsedInput } from '@krapao/protocol';
import { defineVersions } from '@krapao/staff/server';
import type { Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import { attachFile, discardFiles } from '@krapao/media/server';
import { bangkokDay } from '@krapao/thai';
import { and, desc, eq, gte, isNull, lte, or } from 'drizzle-orm';
import { BANNER_UPLOAD, deleteBanner, listBanners, listLiveBanners, saveBanner } from '../contract';
import { homeStaffErrors } from '../contract/errors';
import { auditedChange } from './audited-change';
import { banners } from './schema';

import type { HomePorts } from './ports';

const newestFirst = [desc(banners.firstDay), desc(banners.id)];

type Banner = typeof banners.$inferSelect;

const versions = defineVersions((banner: Banner) => banner);

async function writeBanner(
  tx: Tx,
  { id, version, ...banner }: ParsedInput<typeof saveBanner>,
): Promise<{ id: number }[]> {
  const [before] = id
    ? await tx.select().from(banners).where(eq(banners.id, id)).for('no key update')
    : [];
  versions.require(before, version);
  const replaced = banner.fileId !== before?.fileId;
  if (replaced && banner.fileId) await attachFile(tx, BANNER_UPLOAD, null, banner.fileId);
  const written = id
    ? await tx.update(banners).set(banner).where(eq(banners.id, id)).returning()
    : await tx.insert(banners).values(banner).returning();
  if (replaced && before?.fileId) await discardFiles(tx, [before.fileId]);
  return written;
}

async function removeBanner(tx: Tx, id: number): Promise<{ id: number }[]> {
  const removed = await tx.delete(banners).where(eq(banners.id, id)).returning();
  await discardFiles(
    tx,
    removed.flatMap(({ fileId }) => fileId ?? []),
  );
  return removed;
}

function requireServed({ isAppPath }: HomePorts, target: string): void {
  const [path = ''] = target.split(/[?#]/);
  if (path.startsWith('/') && isAppPath?.(path) === false)
    throw homeStaffErrors.refusal('page_not_found', { path });
}

export const bannerCalls = (ports: HomePorts): Handler[] => [
  handle(listLiveBanners, ({ db }) => {
    const today = bangkokDay(db.now());
    const live = and(
      lte(banners.firstDay, today),
      or(isNull(banners.lastDay), gte(banners.lastDay, today)),
    );
    return db
      .select()
      .from(banners)
      .where(live)
      .orderBy(...newestFirst);
  }),
  handle(listBanners, async ({ db }) =>
    (
      await db
        .select()
        .from(banners)
        .orderBy(...newestFirst)
    ).map(versions.addTo),
  ),
  handle(saveBanner, ({ db, caller, input }) => {
    requireServed(ports, input.buttonTarget);
    return auditedChange(db, caller, 'banner.save', (tx) => writeBanner(tx, input));
  }),
  handle(deleteBanner, ({ db, caller, input }) =>
    auditedChange(db, caller, 'banner.delete', (tx) => removeBanner(tx, input.id)),
  ),
];
