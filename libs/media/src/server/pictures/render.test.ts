import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { withColours } from './colour-profile';
import { renderPicture } from './render';

const PURPOSE = { name: 'photo', privacy: 'private', longestSide: 256, inGallery: true };
const render = (file) => renderPicture([file], PURPOSE);
const filled = (background) =>
  sharp({ create: { width: 16, height: 16, channels: 3, background } });
const firstPixel = async (image) => [...(await image.raw().toBuffer()).subarray(0, 3)];
const near = (levels) => levels.map((level) => expect.closeTo(level, -1));

test('a HEIC in Display P3 keeps its colours', async () => {
  // Its upper half is sRGB's pure red, which P3 numbers as 234, 51, 35.
  const { full } = await render(
    await readFile(new URL('../../testing/sideways.heic', import.meta.url)),
  );
  expect(await firstPixel(sharp(full))).toEqual(near([255, 0, 0]));
});

test('primaries that are named by number count as a profile', async () => {
  const image = await withColours(filled({ r: 200, g: 80, b: 60 }), { primaries: 12 });
  expect(await firstPixel(image)).toEqual(near([216, 69, 50]));
});

test('an AVIF keeps its time and camera', async () => {
  const exif = { IFD0: { Model: 'Phone 1' }, IFD2: { DateTimeOriginal: '2023:04:27 10:00:00' } };
  expect(await render(await filled('red').withExif(exif).avif().toBuffer())).toMatchObject({
    format: 'jpeg',
    exif: { model: 'Phone 1', time: '2023:04:27 10:00:00' },
  });
});

/** A big-endian TIFF structure whose main directory holds one text. */
function tiffWith(tag, text) {
  const tiff = Buffer.alloc(26 + text.length + 1);
  tiff.write('MM\0*\0\0\0\x08\0\x01', 'latin1');
  [tag, 2].forEach((value, index) => tiff.writeUInt16BE(value, 10 + 2 * index));
  [text.length + 1, 26].forEach((value, index) => tiff.writeUInt32BE(value, 14 + 4 * index));
  tiff.write(text, 26);
  return tiff;
}

const TIME = '2023:04:27 10:00:00';

test.each([0x9003, 0x9004, 0x0132])(
  'a JPEG’s time is found under tag %i of its main directory',
  async (tag) => {
    const segment = Buffer.concat([
      Buffer.from('\xff\xe1\0\0Exif\0\0', 'latin1'),
      tiffWith(tag, TIME),
    ]);
    segment.writeUInt16BE(segment.length - 2, 2);
    const jpeg = await filled('red').jpeg().toBuffer();
    const { exif } = await render(Buffer.concat([jpeg.subarray(0, 2), segment, jpeg.subarray(2)]));
    expect(exif.time).toBe(TIME);
  },
);

test('a HEIC’s EXIF is found behind the JPEG marker that Android puts before it', async () => {
  const heic = await readFile(new URL('../../testing/sideways.heic', import.meta.url));
  const block = Buffer.concat([
    Buffer.from('\0\0\0\x0a\xff\xe1\0\0Exif\0\0', 'latin1'),
    tiffWith(0x9003, TIME),
  ]);
  block.copy(heic, heic.indexOf('II*\0') - 4);
  expect((await render(heic)).exif.time).toBe(TIME);
});
