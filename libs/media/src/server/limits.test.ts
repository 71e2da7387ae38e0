import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { bootWithMedia, mp3Of, pdfOf, sidewaysPhoto, videoOf } from '../testing';

const MB = 2 ** 20;
const PHOTO = { name: 'photo', uploadedBy: 'member', privacy: 'public', longestSide: 256 };
const documents = ['pdf', 'audio', 'video'].map((kind) => ({
  name: kind,
  kind,
  uploadedBy: 'member',
}));
const server = await bootWithMedia({
  modules: () => [{ name: 'album', uploads: [PHOTO, ...documents] }],
});
afterAll(() => server.stop());
const member = await server.addMember();

async function expectBound(name, [inside, past], code, details) {
  await server.upload(member, { name }, inside);
  await expect(server.upload(member, { name }, past)).rejects.toMatchObject({ code, details });
}

/** The file at exactly `bytes`, and a byte longer. */
function padded(content, bytes, filler = 0) {
  const past = Buffer.alloc(bytes + 1, filler);
  past.set(content);
  return [past.subarray(0, bytes), past];
}

/** A second of sound behind an empty ID3 tag, whose length is written in seven-bit bytes. */
function taggedMp3(bytes) {
  const sound = mp3Of(1);
  const length = bytes - sound.length - 10;
  const size = [21, 14, 7, 0].map((shift) => (length >> shift) & 0x7f);
  const files = padded([...Buffer.from('ID3'), 3, 0, 0, ...size], bytes);
  files[0].set(sound, bytes - sound.length);
  return files;
}

/** In mid-grey every block is two zero bits, so no encoder has to visit the pixels. */
async function greyJpeg(width, height) {
  const create = { width: 8, height: 8, channels: 3, background: '#808080' };
  const block = await sharp({ create }).toColourspace('b-w').jpeg().toBuffer();
  const after = (marker) => block.indexOf(Buffer.from([0xff, marker]));
  block.writeUInt32BE(height * 0x10000 + width, after(0xc0) + 5);
  const scan = Buffer.alloc(Math.ceil((Math.ceil(width / 8) * Math.ceil(height / 8)) / 4));
  return Buffer.concat([block.subarray(0, after(0xda) + 10), scan, block.subarray(-2)]);
}

test.each([
  ['photo', 50, async (bytes) => padded(await sidewaysPhoto(), bytes)],
  ['pdf', 50, async (bytes) => padded(await pdfOf(1), bytes, ' ')],
  ['audio', 200, taggedMp3],
  ['video', 200, async (bytes) => padded(await videoOf(1), bytes)],
])('%s may be %d MB, and not a byte more', async (purpose, maxMb, filesOf) => {
  await expectBound(purpose, await filesOf(maxMb * MB), 'file_too_large', { maxMb });
});

test.each([
  ['photo', { maxMegapixels: 210 }, 'too_many_pixels', (more) => greyJpeg(15_000, 14_000 + more)],
  ['pdf', { maxPages: 300 }, 'too_many_pages', (more) => pdfOf(300 + more)],
  ['audio', { maxMinutes: 60 }, 'too_long', (more) => mp3Of(3600 + more * 0.024)],
  ['video', { maxMinutes: 10 }, 'too_long', (more) => videoOf(600 + more)],
])('%s may reach %j, and no further', async (purpose, details, code, fileOf) => {
  await expectBound(purpose, [await fileOf(0), await fileOf(1)], code, details);
});
