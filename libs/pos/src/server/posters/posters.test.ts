import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { refused } from '@krapao/testing/refusals';
import { DAY_MS } from '@krapao/thai';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import {
  deleteQr,
  keepPoster,
  listPosterOffers,
  makePoster,
  POSTER_PHOTO,
  qrRoute,
} from '../../contract';
import { bootPos } from '../../testing';

const words = { th: 'ลด ฿20.00 เมื่อจ่ายผ่านแอป คนละ 1 ครั้ง (ซื้อครบ ฿100.00)', en: '฿20.00 off' };
const OFFER = { offerId: 7, words, lastDay: '2027-01-31' };
const server = await bootPos(undefined, { loyalty: { runningOffers: async () => [OFFER] } });
afterAll(() => server.stop());

const wasm = await readFile(
  createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm'),
);
prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(wasm).buffer } });

async function photoOf(owner, width, height, background = 'orange') {
  const photo = await sharp({ create: { width, height, channels: 4, background } })
    .png()
    .toBuffer();
  return (await server.upload(owner, POSTER_PHOTO, photo)).id;
}
function fetchCopy({ message }) {
  const { pathname, search } = new URL(message.originalContentUrl);
  return fetch(server.url + pathname + search);
}

test.each([
  [
    'bold',
    [1600, 1000],
    {
      headline: 'ก๋วยเตี๋ยวเนื้อตุ๋นน้ำข้นสูตรคุณปู่ ซื้อ 1 แถม 1',
      detail: 'ทุกวันจันทร์ถึงศุกร์ที่สาขานี้ 🍜 Wi-Fiฟรี',
      offerId: 7,
    },
  ],
  [
    'bright',
    [600, 1200],
    { headline: 'ปี้ปู่น้ำ'.repeat(6), detail: '</svg>&"W'.repeat(11), language: 'en' },
  ],
  ['plain', [50, 50, '#f008'], { headline: `ก${'้'.repeat(59)}`, offerId: 7, language: 'en' }],
])('the QR of a %s poster scans, even once a chat has shrunk it', async (look, photo, more) => {
  const { owner, storeId, code } = await server.addStore();
  const poster = await owner.call(makePoster, {
    storeId,
    photoId: await photoOf(owner, ...photo),
    look,
    ...more,
  });
  const sent = Buffer.from(await (await fetchCopy(poster)).arrayBuffer());
  for (const width of [1200, 480]) {
    const found = await readBarcodes(
      await sharp(sent).resize(width).jpeg({ quality: 60 }).toBuffer(),
    );
    expect(found.map(({ text }) => text)).toEqual([server.publicUrl + qrRoute(code)]);
  }
});

test('a poster needs a ready store, a running offer and words', async () => {
  const { owner, storeId, code } = await server.addStore();
  const order = { storeId, photoId: await photoOf(owner, 400, 300), headline: 'Soup' };
  expect(await owner.call(listPosterOffers, { storeId })).toEqual([OFFER]);
  await refused(owner.call(makePoster, { ...order, offerId: 8 }), 'offer_ended');
  await refused(owner.call(makePoster, { ...order, headline: '🍜🔥' }), 'headline_blank');
  await owner.call(deleteQr, { storeId, code });
  await refused(owner.call(makePoster, order), 'store_not_ready');
});

test('a kept poster outlasts the sweep, and a draft does not', async () => {
  const { owner, storeId } = await server.addStore();
  const order = { storeId, photoId: await photoOf(owner, 400, 300), headline: 'Soup' };
  const draft = await owner.call(makePoster, order);
  const shared = await owner.call(makePoster, order);
  await refused(owner.call(keepPoster, { posterId: order.photoId }), 'file_not_found');
  await owner.call(keepPoster, { posterId: shared.picture.id });
  await owner.call(keepPoster, { posterId: shared.picture.id });

  server.clock.advance(2 * DAY_MS);
  await server.runSchedule('media.sweep');
  expect([(await fetchCopy(draft)).ok, (await fetchCopy(shared)).ok]).toEqual([false, true]);
});
