import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { link, mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createDb, onlyRow, openPostgres } from '@krapao/db';
import { DEMO_PIN } from '@krapao/member/server';
import { freePort, startPostgres } from '@krapao/testing';
import type { Browser, Page } from '@playwright/test';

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
export async function openGalleryOf(
  size: number,
  browser: Browser,
): Promise<{ page: Page; stop(): Promise<void> }> {
  const postgres = await startPostgres();
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'krapao-bench-'));
  const PORT = String(await freePort());
  const server = spawn(process.execPath, ['dist/api/krapao.js', 'demo'], {
    env: { PORT, DATA_DIR, DATABASE_URL: postgres.url },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  await new Promise((started, failed) => {
    server.stdout.on('data', (text) => String(text).includes('Krapao is running') && started(true));
    server.on('exit', () => failed(new Error('The demo did not start.')));
  });
  await fill(postgres.url, DATA_DIR, size);

  const page = await browser.newPage({
    baseURL: `http://127.0.0.1:${PORT}`,
    viewport: { width: 360, height: 740 },
  });
  await page.goto('/sandbox/login/demo-verified');
  for (const name of DEMO_PIN) await page.getByRole('button', { name, exact: true }).click();
  await page.waitForURL('/home');

  async function stop(): Promise<void> {
    if (server.kill()) await once(server, 'exit');
    await postgres.stop();
    await rm(DATA_DIR, { recursive: true });
  }
  return { page, stop };
}
