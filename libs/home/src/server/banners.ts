import { handle, type Handler } from '@krapao/http';
import { bangkokDay } from '@krapao/thai';
import { and, desc, eq, gte, isNull, lte, or } from 'drizzle-orm';
import { deleteBanner, listBanners, listLiveBanners, saveBanner } from '../contract';
import { auditedChange } from './audited-change';
import { banners } from './schema';

const newestFirst = [desc(banners.firstDay), desc(banners.id)];

export const bannerCalls: Handler[] = [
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
  handle(listBanners, ({ db }) =>
    db
      .select()
      .from(banners)
      .orderBy(...newestFirst),
  ),
  handle(saveBanner, ({ db, caller, input: { id, ...banner } }) =>
    auditedChange(db, caller, 'banner.save', (tx) =>
      id
        ? tx.update(banners).set(banner).where(eq(banners.id, id)).returning()
        : tx.insert(banners).values(banner).returning(),
    ),
  ),
  handle(deleteBanner, ({ db, caller, input }) =>
    auditedChange(db, caller, 'banner.delete', (tx) =>
      tx.delete(banners).where(eq(banners.id, input.id)).returning(),
    ),
  ),
];
