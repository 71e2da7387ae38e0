import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { inspect, LANGUAGES, logIn, test } from '@krapao/journey';

const tap = (scope, name) => scope.getByRole('button', { name }).click();
const tiles = (page) => page.getByRole('button', { name: /^(Photo,|รูปภาพ) \d/ });
const dialog = (page, name) => page.getByRole('dialog', { name });
const asJpeg = (name, buffer) => ({ name, mimeType: 'image/jpeg', buffer });
const CENTRE = { x: 180, y: 370 };

async function choose(page, name, files) {
  const chooser = page.waitForEvent('filechooser');
  await tap(page, name);
  await (await chooser).setFiles(files);
}

/** Real touches, which Playwright's own API has only for a tap. */
async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    async hold(point, until) {
      await send('touchStart', [point]);
      const result = await until();
      await send('touchEnd', []);
      return result;
    },
    /** `pointsAt` gives the fingers' places, from 0 to 1 of the way. */
    async move(pointsAt) {
      await send('touchStart', pointsAt(0));
      for (let step = 1; step <= 6; step++) await send('touchMove', pointsAt(step / 6));
      await send('touchEnd', []);
    },
  };
}

for (const language of LANGUAGES) {
  test(`a member browses, saves, sorts, shares and deletes (${language})`, async ({ page }) => {
    const look = (name) => inspect(page, `gallery-${name}-${language}`);
    const touch = await fingers(page);
    await logIn(page, 'demo-verified', language);
    await page.goto('/gallery');
    await tap(page, /^(Devices|อุปกรณ์)$/);
    await expect(page.getByRole('link', { name: /FUJIFILM X-T30/ })).toBeVisible();
    await look('devices');
    await tap(page, /^(Places|สถานที่)$/);
    await page.getByRole('link', { name: /Bangkok|กรุงเทพ/ }).click();
    await expect(tiles(page)).toHaveCount(3);

    await tiles(page).first().tap();
    const viewer = dialog(page, /Viewer|ดูรูปภาพ/);
    const shown = viewer.locator('.yarl__slide_current img');
    await expect(viewer).toContainText('20:24');
    await look('viewer');
    await touch.move((way) => [{ x: 330 - 300 * way, y: 370 }]);
    await expect(viewer).toContainText('18:17');
    await look('viewer-next');
    const [download] = await touch.hold(CENTRE, () => Promise.all([page.waitForEvent('download')]));
    const saved = await sharp(await readFile(await download.path())).metadata();
    expect([saved.format, saved.width, saved.exif]).toEqual(['jpeg', 800, undefined]);
    await touch.move((way) => [-1, 1].map((side) => ({ x: 180 + side * (30 + 90 * way), y: 370 })));
    await expect.poll(async () => (await shown.boundingBox()).width).toBeGreaterThan(720);
    await page.goBack();
    await expect(viewer).toBeHidden();

    const { x, y } = await tiles(page).first().boundingBox();
    await touch.hold({ x: x + 60, y: y + 60 }, () =>
      page.getByText(/1 selected|เลือกแล้ว 1/).waitFor(),
    );
    await tiles(page).nth(2).tap();
    await expect(page.getByText(/2 selected|เลือกแล้ว 2/)).toBeVisible();
    await look('selecting');
    await tap(page, /^(Share|แชร์)$/);
    await look('share');
    await tap(page, /Send to my LINE|ส่งเข้าแชท/);
    const inbox = async () => {
      const sent = await (await page.request.get('/sandbox/api/line?to=demo-verified')).json();
      return sent.map(({ text }) => text).join('\n');
    };
    await expect.poll(async () => (await inbox()).match(/chat-copies/g)?.length).toBe(2);

    await tap(page, /^(Select|เลือก)$/);
    await tap(page, /Select day|เลือกทั้งวัน/);
    await tap(page, /Add to album|ใส่อัลบั้ม/);
    await tap(page, /New album|สร้างอัลบั้ม/);
    await page.getByRole('textbox').fill('City');
    await tap(page, /^(Save|บันทึก)$/);
    await expect(page.getByText(/Added to City|เพิ่มลงใน City/)).toBeVisible();
    await page.goto('/gallery?tab=album');
    await page.getByRole('link', { name: /City/ }).waitFor();
    await look('albums');
    await page.getByRole('link', { name: /City/ }).click();

    await tiles(page).first().tap();
    await tap(viewer, /^(Delete|ลบ)$/);
    await look('delete');
    await tap(page, /Delete permanently|ลบถาวร/);
    await expect(viewer).toContainText('18:17');
    await page.reload();
    await expect(tiles(page)).toHaveCount(2);
    await tap(page, /Edit album|แก้ไขอัลบั้ม/);
    await tap(page, /Delete album|ลบอัลบั้ม/);
    await page
      .getByRole('dialog')
      .getByText(/Also delete|ในอัลบั้มด้วย/)
      .click();
    await expect(page.getByRole('dialog')).toContainText(/is permanent|ลบถาวรและกู้คืนไม่ได้/);
    await look('delete-album');
    await tap(page, /Delete permanently|ลบถาวร/);
    await tap(page, /^(Places|สถานที่)$/);
    const chiangMai = page.getByRole('link', { name: /Chiang Mai|เชียงใหม่ / });
    await expect(chiangMai).toContainText('4');
    await expect(page.getByRole('link', { name: /Bangkok|กรุงเทพ/ })).toBeHidden();

    await page.goto('/other');
    await page.getByRole('link', { name: /Album improvement|ปรับปรุงอัลบั้ม/ }).click();
    await tap(page, /^(Start|เริ่มปรับปรุง)$/);
    await dialog(page, /Albums improved|เสร็จแล้ว/).waitFor();
    await look('improved');
    await tap(page, /OK|ตกลง/);
    await tap(page, /^(Places|สถานที่)$/);
    await expect(chiangMai).toContainText('6');
  });
}

test('a sync of 200 photos that LINE’s closing cuts off halfway ends with 200', async ({
  page,
}) => {
  const tiny = sharp({ create: { width: 16, height: 16, channels: 3, background: 'teal' } });
  const files = [];
  for (let n = 0; n < 200; n++) {
    const tags = { IFD0: { Make: 'Tiny', ImageDescription: `Photo ${n}` } };
    files.push(asJpeg(`${n}.jpg`, await tiny.withExif(tags).jpeg().toBuffer()));
  }
  await logIn(page, 'demo-merchant');
  let kept = 0;
  let answersLost = 0;
  // From the hundredth on, the server keeps a photo but its answer is lost.
  await page.route('**/gallery/keepPhoto', (route) =>
    ++kept < 100 ? route.continue() : route.fetch().then(() => (answersLost += 1)),
  );
  await page.goto('/other');
  await page.getByRole('link', { name: 'Photo sync' }).click();
  await choose(page, 'Choose photos', [...files, asJpeg('copy of 7.jpg', files[7].buffer)]);
  const progress = dialog(page, 'Photo sync');
  await progress.getByText('99 of 200').waitFor({ timeout: 120_000 });
  await expect.poll(() => answersLost).toBe(2);
  await page.keyboard.press('Escape');
  await page.goBack();
  await expect(progress.getByRole('button')).toHaveCount(0);
  await expect(progress).toContainText('Uploading');
  await inspect(page, 'gallery-syncing');
  await page.close();

  const reopened = await page.context().newPage();
  await reopened.goto('/gallery?tab=device');
  await dialog(reopened, 'Sync finished').waitFor({ timeout: 120_000 });
  await expect(reopened.getByRole('dialog')).toContainText('Added99Synced earlier101');
  await inspect(reopened, 'gallery-synced');
  await tap(reopened, 'OK');
  await reopened.getByRole('link', { name: 'Tiny 200 items' }).click();

  // Three pages, of which only what is near the screen is drawn.
  await expect(async () => {
    await reopened.evaluate(() => scrollTo(0, document.body.scrollHeight));
    expect(await reopened.evaluate(() => scrollY)).toBeGreaterThan(7400);
  }).toPass();
  await expect(tiles(reopened).last()).toBeInViewport();
  expect(await tiles(reopened).count()).toBeLessThan(60);
});

test('the copies of an unfinished sync go with a 401, and with logging out', async ({ page }) => {
  const plain = { width: 16, height: 16, channels: 3, background: 'teal' };
  const photo = asJpeg('a.jpg', await sharp({ create: plain }).jpeg().toBuffer());
  const copies = () =>
    page.evaluate(async () => {
      const name = 'krapao-photo-sync';
      if (!(await indexedDB.databases()).some((db) => db.name === name)) return 0;
      const resultOf = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const opening = indexedDB.open(name);
      // It was deleted meanwhile, and opening it must not make it anew.
      opening.onupgradeneeded = () => opening.transaction.abort();
      const gone = new Promise((resolve) => (opening.onerror = () => resolve(null)));
      const db = await Promise.race([resultOf(opening), gone]);
      if (!db) return 0;
      const counting = resultOf(db.transaction('photos').objectStore('photos').count());
      return counting.finally(() => db.close());
    });
  async function startSync() {
    const held = new Promise((hold) => void page.route('**/gallery/keepPhoto', hold, { times: 1 }));
    await logIn(page, 'demo-merchant');
    await page.goto('/gallery?tab=timeline');
    await choose(page, 'Add photos', photo);
    await expect.poll(copies).toBe(1);
    return held;
  }

  await (await startSync()).fulfill({ status: 401, json: {} });
  await page.waitForURL(/\/login/);
  await expect.poll(copies).toBe(0);

  await startSync();
  await page.goto('/other');
  expect(await copies()).toBe(1);
  await tap(page, 'Log out');
  await page.waitForURL(/\/login/);
  await expect.poll(copies).toBe(0);

  // On a screen that has not loaded the gallery's code.
  await startSync();
  await page.route('**/api/v1/wallet/card', (route) => route.fulfill({ status: 401, json: {} }));
  await page.goto('/gcard');
  await page.waitForURL(/\/login/);
  await expect.poll(copies).toBe(0);
});

test('a large photo that is shrunk on the phone stays upright, with its date, place and device', async ({
  page,
}) => {
  const noise = { type: 'gaussian', mean: 128, sigma: 8 };
  const photo = await sharp({ create: { width: 3200, height: 1600, channels: 3, noise } })
    .withMetadata({ orientation: 6 })
    .withExifMerge({
      IFD0: { Make: 'Apple', Model: 'iPhone 15' },
      IFD2: { DateTimeOriginal: '2024:04:13 09:30:00' },
      IFD3: {
        GPSLatitudeRef: 'N',
        GPSLatitude: '7/1 53/1 0/1',
        GPSLongitudeRef: 'E',
        GPSLongitude: '98/1 23/1 0/1',
      },
    })
    .jpeg({ quality: 98 })
    .toBuffer();
  await logIn(page, 'demo-merchant');
  await page.goto('/gallery?tab=timeline');
  await page.getByText('No photos yet').waitFor();
  await inspect(page, 'gallery-empty');
  const upload = page.waitForRequest('**/media/uploads/*');
  await choose(page, 'Add photos', asJpeg('IMG_0001.JPG', photo));
  const sent = Number(await (await upload).headerValue('content-length'));
  expect(sent).toBeLessThan(photo.length / 2);
  await tap(page, 'OK');
  await tiles(page).tap();
  const viewer = dialog(page, 'Viewer');
  await expect(viewer).toContainText(/13 Apr 2024.*09:30.*Phuket · Apple iPhone 15/);
  const size = () => viewer.locator('img').evaluate((img) => [img.naturalWidth, img.naturalHeight]);
  await expect.poll(size).toEqual([1280, 2560]);
  await inspect(page, 'gallery-portrait');
});
