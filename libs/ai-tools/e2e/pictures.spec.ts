import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { inspect, logIn, press, test, WORKSPACE } from '@krapao/journey';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const sentToStability = async (page) =>
  (await (await page.request.get('/sandbox/api/stability')).json())[0].request;
const choose = (page, buffer) =>
  page
    .locator('input[accept*="heic"]')
    .first()
    .setInputFiles({ name: 'IMG.jpg', mimeType: 'image/jpeg', buffer });

/** Real touches: each finger goes from its first point to its second. */
async function swipe(page, ...fingers) {
  const input = await page.context().newCDPSession(page);
  const at = (share) =>
    fingers.map(([from, to], id) => ({
      id,
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    }));
  for (let step = 0; step <= 8; step++) {
    await input.send('Input.dispatchTouchEvent', {
      type: step ? 'touchMove' : 'touchStart',
      touchPoints: at(step / 8),
    });
  }
  await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await input.detach();
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return (right = 0, down = 0) => ({ x: x + width / 2 + right, y: y + height / 2 + down });
}

/** Where red shows on the screen, judged as an eye would, from a screenshot. */
async function redOnScreen(page) {
  const { data, info } = await sharp(await page.screenshot({ scale: 'css' }))
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const xs = [];
  const ys = [];
  for (let at = 0; at < data.length; at += 3) {
    if (data[at] < 230 || data[at + 1] > 30) continue;
    xs.push((at / 3) % info.width);
    ys.push(Math.floor(at / 3 / info.width));
  }
  const left = xs.reduce((least, x) => Math.min(least, x));
  const width = xs.reduce((most, x) => Math.max(most, x)) - left;
  const height = ys.at(-1) - ys[0];
  return { x: left + width / 2, y: ys[0] + height / 2, width, height };
}

/** Twelve megapixels of blue, stored on its side, with a small red square off its centre. */
const phonePhoto = () =>
  sharp({ create: { width: 400, height: 400, channels: 3, background: 'red' } })
    .extend({ left: 2200, right: 1400, top: 900, bottom: 1700, background: 'blue' })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();

const idIn = async (media) => /[0-9a-f]{32}/.exec(await media.getAttribute('src'))[0];

async function chooseTool(page, name) {
  await page.getByRole('link', { name: new RegExp(`^${name}`) }).click();
  await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
}

test('a gallery photo goes through three tools with no upload, and back through its versions', async ({
  page,
}) => {
  const uploads = [];
  page.on('request', (request) =>
    uploads.push(...(/media\/(?:uploads|resumable)\/([\w-]+)/.exec(request.url())?.slice(1) ?? [])),
  );
  const chosen = page.getByRole('img', { name: 'The chosen picture' });
  const result = page.getByRole('img', { name: 'Result' });
  const versions = page.getByRole('navigation', { name: 'Versions' }).getByRole('link');
  async function order(name, price) {
    await press(page, `${name} · ${price} credits`);
    await expect(page.getByText(`Cost ${price} credits`)).toBeVisible({ timeout: 60_000 });
    return idIn(result);
  }

  await logIn(page, 'demo-verified');
  await page.goto('/gallery');
  await page.locator('main button:has(img)').first().click();
  await expect(page.getByRole('link', { name: 'Edit with AI' })).toBeVisible();
  await inspect(page, 'three-viewer');
  await press(page, 'Delete');
  await expect(page.getByText(/gave to an AI tool has a copy there/)).toBeVisible();
  await inspect(page, 'three-delete');
  await press(page, 'Cancel');
  await page.getByRole('link', { name: 'Edit with AI' }).click();
  const photo = await idIn(chosen);
  await inspect(page, 'three-tools');

  await chooseTool(page, 'Erase an object');
  await press(page, 'Apply · 2.50 credits');
  await expect(page.getByText('Brush over the part to change first.')).toBeVisible();
  await press(page, 'Brush');
  const at = await middleOf(page.getByRole('img', { name: 'Brush the area' }));
  await swipe(page, [at(-80, -60), at(80, -50)]);
  await press(page, 'Done');
  const erased = await order('Apply', '2.50');
  const { files } = await sentToStability(page);
  expect(files.mask).toBe(files.image);

  await press(page, 'Use in…');
  await chooseTool(page, 'Remove the background');
  await press(page, 'Rotate');
  const cutOut = await order('Apply', '2.50');
  expect((await sentToStability(page)).files.image).toBe(
    files.image.split('x').reverse().join('x'),
  );

  await press(page, 'Use in…');
  await chooseTool(page, 'Fast 4× upscale');
  const enlarged = await order('Enlarge', '1.00');
  await page.reload();
  await expect(versions).toHaveText([
    'Original',
    'Erase an object',
    'Remove the background',
    'Fast 4× upscale',
  ]);
  await inspect(page, 'three-result');

  for (const [index, id] of [enlarged, cutOut, erased, photo].entries()) {
    await versions.nth(3 - index).click();
    await expect(chosen).toHaveAttribute('src', new RegExp(id));
    await expect(page.getByRole('link', { name: /^Erase an object/ })).toHaveAttribute(
      'href',
      `/eras?picture=${id}`,
    );
  }
  await versions.nth(1).click();
  await page.reload();
  await expect(chosen).toHaveAttribute('src', new RegExp(erased));
  await expect(versions).toHaveCount(4);
  await inspect(page, 'three-versions');

  await chooseTool(page, 'Restyle a selfie');
  await page.getByRole('radio', { name: 'Thai dress' }).check();
  await inspect(page, 'three-looks');
  await order('Create', '2.50');
  expect((await sentToStability(page)).fields.prompt).toContain('Thai silk');
  await expect(versions).toHaveText(['Original', 'Erase an object', 'Restyle a selfie']);
  expect(uploads).toEqual(['ai-mask']);
});

test('a Thai prompt becomes a picture and is filmed, and both are in the gallery', async ({
  page,
}) => {
  const results = [];
  async function order(name, price) {
    await press(page, `${name} · ${price} เครดิต`);
    await expect(page.getByText(`ใช้ไป ${price} เครดิต`)).toBeVisible({ timeout: 60_000 });
    results.push(await idIn(page.locator('img[alt="ผลลัพธ์"], video')));
    await inspect(page, `journey-result-${results.length}`);
  }

  await logIn(page, 'demo-verified', 'th');
  await page.goto('/ai');
  await chooseTool(page, 'ข้อความเป็นรูป');
  await expect(page.getByRole('img', { name: 'ภาพประกอบ: ก่อนและหลัง' })).toBeVisible();
  await page.getByLabel('บรรยายรูปที่ต้องการ').fill('ช้างบนภูเขา');
  await page.getByRole('radio', { name: 'อนิเมะ' }).check();
  await page.getByRole('radio', { name: 'แนวนอน 3:2' }).check();
  await inspect(page, 'journey-thumbnails');
  await order('สร้างรูป', '1.50');
  expect((await sentToStability(page)).fields).toMatchObject({
    prompt: expect.stringMatching(/^high quality.*elephant mountain$/),
    style_preset: 'anime',
    aspect_ratio: '3:2',
  });

  await press(page, 'ทำต่อด้วย…');
  await chooseTool(page, 'รูปเป็นวิดีโอ');
  await expect(page.getByText('ครอบตัดเป็น 1024 × 576')).toBeVisible();
  await page.getByLabel('อยากให้เคลื่อนไหวอย่างไร').fill('ช้างเดินลงทะเล');
  await page.getByLabel('ความยาว (วินาที)').fill('3');
  await inspect(page, 'journey-video');
  await order('สร้างวิดีโอ', '12.00');
  const played = await page.locator('video').evaluate(async (video) => {
    await video.play();
    await new Promise((resolve) =>
      video.addEventListener('timeupdate', () => video.currentTime > 0.5 && resolve()),
    );
    return [video.duration, video.getVideoPlaybackQuality().totalVideoFrames > 3];
  });
  expect(played).toEqual([3, true]);

  await page.goto('/ai/setting/delete_image');
  await inspect(page, 'journey-storage');
  await page.getByRole('link', { name: 'ลบรูปในแกลเลอรี' }).click();
  await expect(page.locator(`img[src*="${results[0]}"]`)).toBeVisible();
  await inspect(page, 'journey-gallery');
  await page.getByRole('button', { name: /^วิดีโอ/ }).click();
  await expect(
    page.locator(`video[src*="${results[1]}"], source[src*="${results[1]}"]`).first(),
  ).toBeAttached();
});

test('the mask that is sent lines up with a stroke on a zoomed, rotated phone photo', async ({
  page,
}) => {
  await logIn(page, 'demo-verified');
  await page.goto('/eras');
  await choose(page, Buffer.from('Not a picture'));
  await expect(page.getByText(/isn’t a picture that we can use/)).toBeVisible();
  // Chromium cannot read it, so the server does.
  await choose(page, await readFile(join(WORKSPACE, 'libs/media/src/testing/sideways.heic')));
  await press(page, 'Remove the picture');
  await choose(page, await phonePhoto());
  await expect(page.getByText('Resized to 1536 × 2048 to fit this tool')).toBeVisible();
  await press(page, 'Brush');
  await press(page, 'Rotate');
  const at = await middleOf(page.getByRole('img', { name: 'Brush the area' }));
  // A slip, which is undone.
  await swipe(page, [at(60, -80), at(140, -80)]);
  await press(page, 'Undo');

  const far = await redOnScreen(page);
  const near = (right, down = 0) => ({ x: far.x + right, y: far.y + down });
  await swipe(page, [near(-20), near(-60, -30)], [near(20), near(60, -30)]);
  await expect(button(page, 'Undo')).toBeDisabled();
  const red = await redOnScreen(page);
  expect(red.width).toBeGreaterThan(2 * far.width);
  await swipe(page, [
    { x: red.x - 12, y: red.y },
    { x: red.x + 12, y: red.y },
  ]);
  await inspect(page, 'mask-zoomed');
  // Turned again afterwards, the stroke must go with the photo.
  await press(page, 'Rotate');
  await press(page, 'Done');
  await press(page, 'Apply · 2.50 credits');
  await expect(page.getByText('Cost 2.50 credits')).toBeVisible();

  const { files, covers } = await sentToStability(page);
  expect(files).toEqual({ image: '1536x2048', mask: '1536x2048' });
  expect(covers.colour.map((level) => Math.round(level / 8))).toEqual([32, 0, 0]);
  const strokeArea = 24 * 32 + Math.PI * 16 ** 2;
  const expected = (strokeArea / (red.width * red.height)) * (400 ** 2 / 12e6);
  expect(covers.share / expected).toBeCloseTo(1, 0);

  // After a reload, the picture and its mask come back from the server.
  await page.reload();
  await press(page, 'Adjust');
  await press(page, 'Brush');
  await press(page, 'Invert');
  await page.goBack();
  await press(page, 'Apply · 2.50 credits');
  await expect(page.getByText('Cost 2.50 credits')).toBeVisible();
  expect((await sentToStability(page)).covers.share + covers.share).toBeCloseTo(1, 2);
});

test('an example, the sketch pad, the crop and the frame each send what they show', async ({
  page,
}) => {
  const cost = (price) => expect(page.getByText(`Cost ${price} credits`).first()).toBeVisible();
  await logIn(page, 'demo-verified');
  await page.goto('/ai/example');
  await page.getByRole('link', { name: 'A label for hill coffee' }).click();
  await inspect(page, 'example');
  await page.getByRole('link', { name: 'Use this' }).click();
  await expect(page.getByLabel('Describe the picture')).toHaveValue(/^A coffee farm/);
  await press(page, 'Create · 3.00 credits');
  await cost('3.00');
  expect((await sentToStability(page)).fields.style_preset).toBe('origami');
  await press(page, 'Picture 2');
  await inspect(page, 'several');
  const download = page.waitForEvent('download');
  await press(page, 'Save');
  expect(await sharp(await (await download).path()).metadata()).toMatchObject({ width: 1024 });
  await press(page, 'Look closer');
  await inspect(page, 'closer');

  await page.goto('/sketch?prompt=A+house');
  await press(page, 'Draw');
  const pad = await middleOf(page.getByRole('img', { name: 'Draw a sketch' }));
  await swipe(page, [pad(-90, 0), pad(0, -90)]);
  await swipe(page, [pad(0, -90), pad(90, 0)]);
  await inspect(page, 'sketch');
  await press(page, 'Done');
  await press(page, 'Create · 2.50 credits');
  await cost('2.50');
  const drawn = await page.getByRole('img', { name: 'The original' }).getAttribute('src');
  const [{ min, mean }] = (await sharp(await (await page.request.get(drawn)).body()).stats())
    .channels;
  expect([min < 20, mean > 245]).toEqual([true, true]);

  await page.goto('/out_paint');
  await press(page, 'Gallery');
  await press(page, 'Picture 2');
  await press(page, 'Crop');
  const corner = await middleOf(page.getByRole('button', { name: /^Handle 5/ }));
  await swipe(page, [corner(-4, -4), corner(-4, -160)]);
  await expect(page.getByText('1024 × 512 pixels')).toBeVisible();
  await inspect(page, 'crop');
  await press(page, 'Done');
  await press(page, '1:1');
  const edge = await middleOf(page.locator('[data-edge=right]'));
  await swipe(page, [edge(), edge(25)]);
  const [width, height] = (await page.getByText(/The frame is/).innerText())
    .match(/\d+/g)
    .map(Number);
  expect([width > 1150, Math.abs(height - 1024) <= 8]).toEqual([true, true]);
  await inspect(page, 'frame');
  await press(page, 'Apply · 2.00 credits');
  await cost('2.00');
  const result = page.getByRole('img', { name: 'Result' });
  await expect(result).toHaveJSProperty('naturalWidth', width);
  await expect(result).toHaveJSProperty('naturalHeight', height);
});

test('the camera, a mask file, the eraser, undo, again, LINE and a second picture all work', async ({
  page,
}) => {
  const paid = (price) => page.getByText(`Cost ${price} credits`);
  async function give(tile, buffer) {
    const opening = page.waitForEvent('filechooser');
    await tile.click();
    const chooser = await opening;
    await chooser.setFiles({ name: 'IMG.jpg', mimeType: 'image/jpeg', buffer });
    return chooser.element().getAttribute('capture');
  }
  const halves = (left, right) =>
    sharp({ create: { width: 200, height: 400, channels: 3, background: left } })
      .extend({ right: 200, background: right })
      .jpeg()
      .toBuffer();
  await logIn(page, 'demo-verified');
  await page.goto('/image_masking?prompt=A+cat');
  expect(await give(button(page, 'Camera'), await halves('red', 'blue'))).toBe('environment');
  await give(button(page, 'Mask file'), await halves('white', 'black'));
  await press(page, 'Brush');
  await press(page, 'Eraser');
  await page.getByLabel('Brush size').fill('36');
  const at = await middleOf(page.getByRole('img', { name: 'Brush the area' }));
  await swipe(page, [at(-170, -100), at(20, -100)]);
  await swipe(page, [at(-170, 100), at(20, 100)]);
  await press(page, 'Undo');
  await inspect(page, 'mask-erased');
  await press(page, 'Done');
  // The photo, its mask and the stroke are all sent after a reload.
  await expect(async () => {
    const twin = await page.context().newPage();
    await twin.goto(page.url());
    await expect(button(twin, 'Brush'))
      .toBeVisible({ timeout: 3000 })
      .finally(() => twin.close());
  }).toPass();
  await page.reload();
  await expect(button(page, 'Brush')).toBeVisible();
  await press(page, 'Apply · 2.50 credits');
  await expect(paid('2.50')).toBeVisible();
  // The left half, less one band of a tenth of its height.
  const { covers } = await sentToStability(page);
  expect([covers.colour[0] > 240, covers.colour[2] < 15]).toEqual([true, true]);
  expect(covers.share).toBeCloseTo(0.45, 2);

  await press(page, 'Again · 2.50 credits');
  await expect(paid('2.50')).toHaveCount(2);
  expect((await sentToStability(page)).covers).toEqual(covers);
  await button(page, 'Send to LINE').first().click();
  const inbox = async () => (await page.request.get('/sandbox/api/line?to=demo-verified')).text();
  await expect.poll(inbox).toContain('chat-copies');

  await page.goto('/replace_background_relight');
  await give(button(page, 'Phone'), await halves('red', 'blue'));
  await page.getByText('Background picture (optional)').waitFor();
  await give(button(page, 'Phone'), await phonePhoto());
  await page.getByRole('img', { name: 'Background picture (optional)' }).waitFor();
  await inspect(page, 'relight-two');
  await press(page, 'Apply · 4.00 credits');
  await expect(paid('4.00')).toBeVisible();
  expect((await sentToStability(page)).files).toEqual({
    subject_image: '400x400',
    background_reference: '1536x2048',
  });
});

test('enlarging a phone photo says that it gains nothing, and a running job can be cancelled', async ({
  page,
}) => {
  await logIn(page, 'demo-verified');
  await page.goto('/upscale');
  await choose(page, await phonePhoto());
  await expect(page.getByText('You will get up to 3072 × 4096 pixels')).toBeVisible();
  await expect(page.getByText(/Your photo is 3000 × 4000 already/)).toBeVisible();
  await inspect(page, 'enlarge-warning');

  await page.goto('/stable_image_core');
  await page.getByLabel('Describe the picture').fill('A cat [sandbox:hang]');
  await press(page, 'Create · 1.50 credits');
  await expect(page.getByText(/^Working/)).toBeVisible();
  await press(page, 'Cancel the job');
  await expect(page.getByText('Cancelled. You were not charged.')).toBeVisible();
});
