import type { Db, Queryable } from '@krapao/db';
import { setBrandHistory } from '@krapao/texts';
import type { FastifyInstance } from 'fastify';
import { paletteOf } from '../contract';
import { logoPath } from './logos';
import { brands, logos } from './schema';

export const BRAND_CHANGED = 'brand';

/** For a signal that was lost. */
const CHECK_MS = 60_000;

export async function loadBrandHistory(db: Queryable): Promise<void> {
  const rows = await db.select().from(brands).orderBy(brands.id);
  const pngs = new Map(
    (await db.select().from(logos)).map(({ id, pngBase64 }) => [
      id,
      Buffer.from(pngBase64, 'base64'),
    ]),
  );
  setBrandHistory(
    rows.map(({ since, name, card, points, primary, secondary, logoId }) => ({
      since,
      brand: {
        name,
        card,
        points,
        colors: paletteOf(primary, secondary),
        ...(logoId && { logo: logoPath(logoId) }),
      },
      logoPng: pngs.get(logoId ?? ''),
    })),
  );
}

/** Keeps this replica's copy up to date while it serves. */
export async function followBrand(app: FastifyInstance, db: Db): Promise<void> {
  await loadBrandHistory(db);
  const reload = (): void =>
    void loadBrandHistory(db).catch((err: unknown) => app.log.warn({ err }, 'brand not read'));
  const stopListening = db.onSignal(BRAND_CHANGED, reload);
  const timer = setInterval(reload, CHECK_MS).unref();
  app.addHook('onClose', async () => {
    stopListening();
    clearInterval(timer);
  });
}
