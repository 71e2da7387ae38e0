import { link, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { createDb, onlyRow, openPostgres } from '@krapao/db';
import type { Browser } from '@playwright/test';
import { openDemo, type OpenDemo } from './open-demo';

/** Copies of a demo photo, eight a day and numbered from the newest. Half are in albums. */
async function fill(url: string, dataDir: string, size: number): Promise<void> {
  const db = createDb(openPostgres(url));
  const { id } = onlyRow(
    await db.query<{ id: string }>('select id from gallery.items where place is not null limit 1'),
  );
  const copies = (table: string, changes: string): string => `
    insert into ${table} select copy.*
      from ${table} seed, generate_series(1, ${size}) n, lpad(n::text, 32, '0') as new_id,
           jsonb_populate_record(seed, jsonb_build_object('id', new_id, ${changes})) copy
     where seed.id = '${id}';`;
  await db.transaction((tx) =>
    tx.script(`
      ${copies('media.files', `'upload_key', new_id`)}
      ${copies('gallery.items', `'fingerprint', new_id, 'taken_at', now() - n * interval '3 hours'`)}
      insert into gallery.album_items
      select album.id, lpad(n::text, 32, '0')
        from generate_series(1, ${size}) n
        join (select id, row_number() over () as turn from gallery.albums) album on turn = n % 4;`),
  );
  await db.query('vacuum analyze');
  await db.close();

  const pathOf = (name: string): string =>
    join(dataDir, 'media', name.slice(0, 2), `${name}.thumbnail`);
  await mkdir(join(dataDir, 'media/00'), { recursive: true });
  for (let n = 1; n <= size; n++) await link(pathOf(id), pathOf(String(n).padStart(32, '0')));
}

/** A demo of its own, and a page logged in as a member who has this many photos. */
export const openGalleryOf = (size: number, browser: Browser): Promise<OpenDemo> =>
  openDemo(browser, (url, dataDir) => fill(url, dataDir, size));
