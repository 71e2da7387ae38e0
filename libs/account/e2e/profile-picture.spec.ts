import { expect } from '@playwright/test';
import sharp from 'sharp';
import { inspect, LANGUAGES, logIn, test } from '@krapao/journey';

const UPLOADS = '**/media/uploads/*';

const tap = (page, name) => page.getByRole('button', { name }).click();
const shown = (page) => page.locator('img[src*="/media/files/"]');
const sizeShown = (page) => () =>
  shown(page).evaluate((img) => [img.naturalWidth, img.naturalHeight]);
const asJpeg = (buffer) => ({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer });

async function choose(page, file) {
  const chooser = page.waitForEvent('filechooser');
  await tap(page, /Choose a picture|เลือกรูปภาพ/);
  await (await chooser).setFiles(file);
}

function sidewaysPhoto() {
  const noise = { type: 'gaussian', mean: 128, sigma: 8 };
  return sharp({ create: { width: 2000, height: 3000, channels: 3, noise } })
    .extend({ right: 2000, background: 'teal' })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
}

for (const language of LANGUAGES) {
  test(`a member sets a picture over a bad line, and removes it (${language})`, async ({
    page,
  }) => {
    const photo = await sidewaysPhoto();
    await logIn(page, 'demo-verified', language);
    await page.goto('/profile');
    await tap(page, /Change picture|เปลี่ยนรูปโปรไฟล์/);
    await choose(page, asJpeg(Buffer.from('Not really a picture')));
    await expect(page.getByRole('alert')).toContainText('JPEG, PNG, WebP');
    await choose(page, asJpeg(photo.subarray(0, photo.length / 2)));
    await expect(page.getByRole('alert')).toContainText(/incomplete|ไม่สมบูรณ์/);

    const held = new Promise((hold) => void page.route(UPLOADS, hold, { times: 1 }));
    await choose(page, asJpeg(photo));
    const lost = await held;
    await expect(page.getByRole('progressbar', { name: /Uploading|กำลังอัปโหลด/ })).toBeVisible();
    await inspect(page, `pictures-progress-${language}`);
    await lost.abort();
    await expect(page.getByRole('alert')).toBeVisible();
    await inspect(page, `pictures-retry-${language}`);

    const again = page.waitForRequest(UPLOADS);
    await tap(page, /Try again|ลองอีกครั้ง/);
    const keyOf = (request) => request.headers()['idempotency-key'];
    expect(keyOf(await again)).toBe(keyOf(lost.request()));
    await expect.poll(sizeShown(page)).toEqual([300, 400]);
    await inspect(page, `pictures-profile-${language}`);

    await tap(page, /Change picture|เปลี่ยนรูปโปรไฟล์/);
    await inspect(page, `pictures-sheet-${language}`);
    await tap(page, /Remove picture|ลบรูปโปรไฟล์/);
    await expect(shown(page)).toHaveCount(0);
  });
}
