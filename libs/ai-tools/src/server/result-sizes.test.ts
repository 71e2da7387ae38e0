import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import * as ai from '../contract';
import { asKept, fitTo, gainOf } from '../contract/pictures/sizes';
import { bootWithAi } from '../testing/boot';

const server = await bootWithAi();
afterAll(() => server.stop());

const PHONE_PHOTO = { width: 4000, height: 3000 };

function planOf(id, photo, given) {
  const tool = ai.findPictureTool(id);
  const options = { ...ai.initialOptions(tool), ...given };
  const sent = fitTo(tool.source.sizes(options), { x: 0, y: 0, ...photo });
  return { options, sent, enlargement: tool.source.enlarged?.(sent, options) };
}

async function sizeThatArrives(tool, { sent: { width, height }, options }, priceHundredths) {
  const member = await server.addUser({ own: 5000 });
  const content = await sharp({ create: { width, height, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();
  const files = [{ id: (await server.upload(member, ai.AI_SOURCE, content)).id, name: '' }];
  const { picture } = (await member.run({ tool, prompt: '', options, files, priceHundredths }))
    .results[0];
  return { width: picture.width, height: picture.height };
}

test('every tool that enlarges says what it will give', () => {
  const enlarging = ai.PICTURE_TOOLS.filter(({ category }) => category === 'upscale_image');
  expect(enlarging.length).toBeGreaterThan(2);
  expect(enlarging.filter(({ source }) => !source.enlarged)).toEqual([]);
});

test.each([
  ['plainUpscale', PHONE_PHOTO, { scale: 2 }, [3072, 2304], 'none'],
  ['plainUpscale', { width: 800, height: 600 }, { scale: 4 }, [3200, 2400], 'larger'],
  ['fastUpscale', PHONE_PHOTO, {}, [4096, 3070], 'none'],
  ['upscale', PHONE_PHOTO, {}, [4096, 3072], 'none'],
  ['upscale', { width: 2400, height: 1800 }, {}, [4096, 3072], 'unsure'],
  ['upscale', { width: 800, height: 600 }, {}, [4096, 3072], 'larger'],
])('%s of %o with %o gives %o: %s', (id, photo, options, [width, height], gain) => {
  const { enlargement } = planOf(id, photo, options);
  expect([enlargement.size, gainOf(enlargement, photo)]).toEqual([{ width, height }, gain]);
});

test.each([
  ['plainUpscale', 0],
  ['fastUpscale', 100],
])('%s delivers the size that it showed', async (id, price) => {
  const plan = planOf(id, PHONE_PHOTO);
  expect(await sizeThatArrives(id, plan, price)).toEqual(plan.enlargement.size);
});

test('a frame wider than a result can be is stated as it arrives', async () => {
  const plan = planOf('outPaint', { width: 2048, height: 1000 }, { left: 2000, right: 2000 });
  const stated = asKept({ width: 6048, height: 1000 });
  expect(stated).toEqual({ width: 4096, height: 677 });
  expect(await sizeThatArrives('outPaint', plan, 200)).toEqual(stated);
});
