import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer, json } from 'node:stream/consumers';
import { appSettings, countAgainstLimit } from '@krapao/http';
import { createKeys, reseal } from '@krapao/keys';
import { staffModule } from '@krapao/staff/server';
import { addStaff } from '@krapao/staff/testing';
import { hasPostgres, hasS3, startS3 } from '@krapao/testing';
import { refused } from '@krapao/testing/refusals';
import { HOUR_MS, MINUTE_MS } from '@krapao/thai';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { allowStorage, attachFile, createLibrary, pictureOf } from '.';
import { MAX_PHOTO_BYTES, uploadPath } from '../contract';
import { bootWithMedia, mp3Of, pdfOf, sidewaysPhoto, videoOf } from '../testing';
import { findFile } from './files';
import { quotaMb } from './quota';

const PHOTO = { name: 'photo', uploadedBy: 'member', privacy: 'public', longestSide: 4096 };
const PRIVATE = { ...PHOTO, name: 'private', privacy: 'private' };
const DOCUMENT = { ...PHOTO, name: 'document', privacy: 'encrypted', outlastsAccount: true };
const POSTER = { ...PHOTO, name: 'poster', uploadedBy: ['shop'] };
const [PDF, AUDIO, VIDEO] = ['pdf', 'audio', 'video'].map((kind) => ({
  name: kind,
  uploadedBy: 'member',
  kind,
}));
const uploads = [PHOTO, PRIVATE, DOCUMENT, POSTER, PDF, AUDIO, VIDEO];

// 160 × 120 on its side, with the turn in its container as an iPhone writes it.
const heic = await readFile(new URL('../testing/sideways.heic', import.meta.url));
const noise = (side) =>
  sharp(randomBytes(side * side * 3), { raw: { width: side, height: side, channels: 3 } });

async function topAndBottomOf(content) {
  const pixels = await sharp(content).resize(1, 4, { fit: 'fill' }).raw().toBuffer();
  return [0, 9].map((at) => (pixels[at] > 200 ? 'red' : pixels[at + 2] > 200 ? 'blue' : 'mixed'));
}

describe.each(hasS3() ? ['disk', 'S3'] : ['disk'])('on %s', (store) => {
  let server, s3;
  beforeAll(async () => {
    s3 = store === 'S3' ? await startS3() : undefined;
    server = await bootWithMedia({
      engine: hasPostgres() ? 'postgres' : 'pglite',
      env: s3?.env,
      modules: (platform) => [staffModule(platform, () => []), { name: 'album', uploads }],
    });
  });
  afterAll(() => server.stop().finally(() => s3?.stop()));

  const get = (path) => fetch(server.url + path);
  const download = async (path) => Buffer.from(await (await get(path)).arrayBuffer());
  const attach = (purpose, member, { id }) =>
    server.db.transaction((tx) => attachFile(tx, purpose, member.id, id));
  async function stored(id = '') {
    const root = s3?.directory ?? join(server.env.DATA_DIR, 'media');
    const names = await readdir(root, { recursive: true }).catch(() => []);
    const own = names.filter((name) => name.includes(`${id}.`));
    return Promise.all(own.map((name) => readFile(join(root, name))));
  }

  test('a PDF, a recording and a video are measured, kept as they came, and served by range', async () => {
    const member = await server.addMember();
    const send = (purpose, content) => server.upload(member, purpose, content);
    expect(await send(PDF, await pdfOf(300))).toMatchObject({
      type: 'application/pdf',
      pages: 300,
    });
    expect(await send(VIDEO, await videoOf(600))).toMatchObject({
      type: 'video/webm',
      milliseconds: 600_000,
    });
    const mp3 = mp3Of(2.4);
    const { path, milliseconds } = await send(AUDIO, mp3);
    expect([milliseconds, (await download(path)).equals(mp3)]).toEqual([2400, true]);
    const part = await fetch(server.url + path, { headers: { range: 'bytes=96-99' } });
    expect([part.status, part.headers.get('content-range')]).toEqual([206, 'bytes 96-99/9600']);
    expect(Buffer.from(await part.arrayBuffer())).toEqual(mp3.subarray(96, 100));
    expect((await get(path.split('?')[0])).status).toBe(410);

    await refused(send(PDF, await pdfOf(301)), 'too_many_pages');
    await refused(send(PDF, await pdfOf(1, { password: 'secret' })), 'pdf_encrypted');
    expect(await send(PDF, await pdfOf(2, { password: '' }))).toMatchObject({ pages: 2 });
    await refused(send(PDF, Buffer.from('Only its name says PDF')), 'not_pdf');
    await refused(send(PDF, Buffer.from('%PDF-1.7 and nothing more')), 'document_damaged');
    await refused(send(AUDIO, Buffer.from('RIFF\0\0\0\0WAVEfmt ')), 'not_audio');
    await refused(send(VIDEO, mp3), 'not_video');
    await refused(send(VIDEO, await videoOf(601)), 'too_long');
  });

  test('an allowance gives more room, until it ends', async () => {
    const member = await server.addMember();
    const allow = (ms) =>
      server.db.transaction((tx) =>
        allowStorage(tx, member.id, { mb: 1, until: new Date(+tx.now() + ms) }),
      );
    await server.set(quotaMb, 0);
    await allow(HOUR_MS);
    await server.upload(member, AUDIO, mp3Of(1));
    await allow(-1);
    await refused(server.upload(member, AUDIO, mp3Of(1)), 'quota_exceeded');
    await server.set(quotaMb, quotaMb.initial);
  });

  test('a sideways 12-megapixel photo arrives upright, without its position', async () => {
    const photo = await sidewaysPhoto(4000, 3000);
    expect(await sharp(photo).metadata()).toMatchObject({
      orientation: 6,
      exif: expect.anything(),
    });
    const picture = await server.upload(await server.addMember(), PHOTO, photo);
    for (const [path, size] of [
      [picture.full, { width: 3000, height: 4000, format: 'jpeg' }],
      [picture.thumbnail, { width: 300, height: 400, format: 'webp' }],
    ]) {
      const content = await download(path);
      const metadata = await sharp(content).metadata();
      expect(metadata).toMatchObject(size);
      expect(metadata.exif).toBeUndefined();
      expect(await topAndBottomOf(content)).toEqual(['red', 'blue']);
    }
  });

  test('a HEIC arrives upright, and transparency is kept, whatever type was claimed', async () => {
    const member = await server.addMember();
    const picture = await server.upload(member, PHOTO, heic);
    expect(picture).toMatchObject({ width: 120, height: 160 });
    expect(await topAndBottomOf(await download(picture.full))).toEqual(['red', 'blue']);
    for (const format of ['png', 'webp', 'avif']) {
      const clear = await noise(8).ensureAlpha(0.5).toFormat(format).toBuffer();
      const { full } = await server.upload(member, PHOTO, clear);
      expect((await get(full)).headers.get('content-type')).toBe('image/png');
      expect((await sharp(await download(full)).metadata()).hasAlpha).toBe(true);
    }
  });

  test('a HEIC in tiles, stored upside down, is put together without its padding', async () => {
    const tiled = await readFile(new URL('../testing/tiled.heic', import.meta.url));
    const { full } = await server.upload(await server.addMember(), PHOTO, tiled);
    const { data, info } = await sharp(await download(full))
      .raw()
      .toBuffer({ resolveWithObject: true });
    const at = (x, y) => {
      const start = 3 * (Math.floor(y * info.height) * info.width + Math.floor(x * info.width));
      return [...data.subarray(start, start + 3)].map((level) => Number(level > 100)).join('');
    };
    expect(info.width / info.height).toBeCloseTo(1.5, 1);
    expect([at(0, 0), at(0.47, 0.7), at(0.53, 0.7), at(0, 0.8), at(0.99, 0.99)]).toEqual([
      '001',
      '001',
      '100',
      '011',
      '110',
    ]);
  });

  test('a picture that would have to be held whole has a lower limit, which is named', async () => {
    const vast = await noise(8).jpeg({ progressive: true }).toBuffer();
    vast.writeUInt32BE(7200 * 0x10001, vast.lastIndexOf(Buffer.from([0xff, 0xc2, 0, 17])) + 5);
    await expect(server.upload(await server.addMember(), PHOTO, vast)).rejects.toMatchObject({
      code: 'too_many_pixels',
      details: { maxMegapixels: 50 },
    });
  });

  test('each bad file is refused by its cause, and nothing is stored', async () => {
    const member = await server.addMember();
    const before = (await stored()).length;
    const cut = (content) => content.subarray(0, Math.floor(content.length * 0.9));
    const vast = await noise(8).jpeg().toBuffer();
    const sizeAt = vast.lastIndexOf(Buffer.from([0xff, 0xc0, 0, 17])) + 5;
    vast.writeUInt32BE(15_000 * 0x10001, sizeAt);
    for (const [content, code] of [
      [Buffer.alloc(0), 'not_a_picture'],
      [
        Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
        'not_a_picture',
      ],
      [await noise(8).gif().toBuffer(), 'not_a_picture'],
      [Buffer.alloc(5e6, '%PDF'), 'not_a_picture'],
      [cut(await noise(200).jpeg().toBuffer()), 'picture_damaged'],
      [cut(await noise(200).png().toBuffer()), 'picture_damaged'],
      [cut(await noise(200).webp().toBuffer()), 'picture_damaged'],
      [cut(heic), 'picture_damaged'],
      [vast, 'too_many_pixels'],
    ]) {
      await refused(server.upload(member, PHOTO, content), code);
    }
    expect(await stored()).toHaveLength(before);
  });

  test('a refusal does not wait for the end of the upload', async () => {
    const { token } = await server.addMember();
    async function codeAfter(start, extra) {
      const headers = { authorization: `Bearer ${token}`, 'idempotency-key': 'k', ...extra };
      const sending = request(server.url + uploadPath('photo'), { method: 'POST', headers });
      sending.write(start);
      const [response] = await once(sending, 'response');
      const { code } = await json(response);
      sending.destroy();
      return code;
    }
    const photo = await sidewaysPhoto();
    expect(await codeAfter(photo, { 'content-length': MAX_PHOTO_BYTES + 1 })).toBe(
      'file_too_large',
    );
    expect(await codeAfter(Buffer.concat([photo], MAX_PHOTO_BYTES + 1))).toBe('file_too_large');
    expect(await codeAfter(Buffer.alloc(100, 'text'))).toBe('not_a_picture');
  });

  test('an identity picture is never on disk in the clear, even while it arrives', async () => {
    const { token } = await server.addMember();
    const photo = await noise(300).jpeg().toBuffer();
    const headers = { authorization: `Bearer ${token}`, 'idempotency-key': 'secret' };
    const sending = request(server.url + uploadPath('document'), { method: 'POST', headers });
    const most = photo.subarray(0, -100);
    sending.write(most);
    // Other tests spool to the same folder, so this one is known by its size.
    const spooled = await vi.waitUntil(async () => {
      const names = (await readdir(tmpdir())).filter((name) => name.startsWith('krapao-upload-'));
      const contents = await Promise.all(
        names.map((name) => readFile(join(tmpdir(), name)).catch(() => '')),
      );
      return contents.find(({ length }) => length === most.length);
    }, 20_000);
    sending.end(photo.subarray(-100));
    const [response] = await once(sending, 'response');
    expect((await json(response)).data).toHaveProperty('id');
    expect(spooled.includes(photo.subarray(1000, 1032))).toBe(false);
  });

  test('retries store once, even side by side, and a key is its sender’s own', async () => {
    const member = await server.addMember();
    const other = await server.addMember();
    const before = (await stored()).length;
    const send = async (as) => (await server.upload(as, PHOTO, undefined, 'same')).id;
    const ids = [...(await Promise.all([member, member, member].map(send))), await send(member)];
    expect(new Set(ids).size).toBe(1);
    await server.runJobs({ retries: true });
    expect(await stored()).toHaveLength(before + 2);
    expect(await send(other)).not.toBe(ids[0]);
  });

  test('the quota holds under parallel uploads', async () => {
    const member = await server.addMember();
    const photo = await noise(300).png().toBuffer();
    const { bytes } = await findFile(server.db, (await server.upload(member, PHOTO, photo)).id);
    const before = (await stored()).length;
    await server.set(quotaMb, 1);
    const outcomes = await Promise.allSettled(
      Array.from({ length: 10 }, () => server.upload(member, PHOTO, photo)),
    );
    await server.set(quotaMb, 1024);
    const room = Math.floor(2 ** 20 / bytes) - 1;
    expect(room).toBeGreaterThan(0);
    expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(
      Array(10 - room).fill('quota_exceeded'),
    );
    expect(await stored()).toHaveLength(before + 2 * room);
  });

  test('sessions, roles, maintenance and the rate limit guard uploads', async () => {
    const member = await server.addMember();
    const shop = await addStaff(server, 'shop');
    await refused(server.upload({ token: 'none' }, PHOTO), 'session_expired');
    await refused(server.upload(member, POSTER), 'session_expired');
    await refused(server.upload(await addStaff(server, 'kyc'), POSTER), 'forbidden');
    await refused(server.upload(member, { name: 'unknown' }), 'not_found');

    await server.set(appSettings.maintenance, true);
    await refused(server.upload(member, PHOTO), 'maintenance');
    await server.upload(shop, POSTER);
    await server.set(appSettings.maintenance, false);

    const limit = { name: 'uploads', max: 300, windowSeconds: 60 };
    for (let n = 1; n < 300; n++) await countAgainstLimit(server.db, `member:${member.id}`, limit);
    await server.upload(member, PHOTO);
    await refused(server.upload(member, PHOTO), 'rate_limited');
  });

  test('a private file opens only by its own link, for five minutes', async () => {
    const member = await server.addMember();
    const other = await server.addMember();
    const picture = await server.upload(member, PRIVATE);
    const [path, query] = picture.full.split('?');
    const [, othersQuery] = (await server.upload(other, PRIVATE)).full.split('?');
    expect((await get(picture.full)).headers.get('cache-control')).toBe('no-store');
    expect((await get(picture.full)).status).toBe(200);
    for (const wrong of ['', othersQuery, query.replace('=', '=9')]) {
      expect((await get(`${path}?${wrong}`)).status).toBe(410);
    }
    await refused(attach(PRIVATE, other, picture), 'file_not_found');
    await refused(attach(PHOTO, member, picture), 'file_not_found');
    expect(server.logs.join()).not.toContain(query);
    server.clock.advance(5 * MINUTE_MS);
    expect((await get(picture.full)).status).toBe(410);
  });

  test('a document is unreadable without the encryption key, which can be rotated', async () => {
    const picture = await server.upload(await server.addMember(), DOCUMENT);
    const plain = await download(picture.full);
    expect(await topAndBottomOf(plain)).toEqual(['red', 'blue']);
    const sealed = await stored(picture.id);
    expect(sealed).toHaveLength(2);
    for (const content of sealed) await expect(sharp(content).metadata()).rejects.toThrow();

    const keysOf = (...encryptionKeys) =>
      createKeys({ serverSecret: 'test-secret', encryptionKeys });
    const readWith = async (keys) =>
      buffer(
        await createLibrary({ ...server, keys }).read(
          await findFile(server.db, picture.id),
          'full',
        ),
      );
    await expect(readWith(keysOf('new-key'))).rejects.toThrow('ENCRYPTION_KEYS');
    const [column] = Object.entries(server.modules.find(({ name }) => name === 'media').sealed);
    await reseal(server.db, keysOf('new-key', 'test-key'), ...column);
    expect(await readWith(keysOf('new-key'))).toEqual(plain);
  });

  test('erasing a member clears the store by a job, but for records that must be kept', async () => {
    const member = await server.addMember();
    const [photo, draft, record] = await Promise.all(
      [PHOTO, DOCUMENT, DOCUMENT].map((purpose) => server.upload(member, purpose)),
    );
    await attach(PHOTO, member, photo);
    await attach(DOCUMENT, member, record);
    const { personalData } = server.modules.find(({ name }) => name === 'media');
    const { pictures } = await personalData.export(server.db, member.id);
    expect(pictures.map(({ url }) => url).sort()).toEqual([server.url + photo.full, null, null]);

    await server.db.transaction((tx) => personalData.erase(tx, member.id));
    expect((await get(photo.full)).status).toBe(404);
    await server.runJobs();
    expect([...(await stored(photo.id)), ...(await stored(draft.id))]).toEqual([]);
    expect(await stored(record.id)).toHaveLength(2);
    expect(await findFile(server.db, record.id)).toMatchObject({ memberId: null });
  });

  test('an upload that nobody attached is swept after a day', async () => {
    const member = await server.addMember();
    const kept = await server.upload(member, PRIVATE);
    const left = await server.upload(member, PHOTO);
    const file = await attach(PRIVATE, member, kept);
    for (const [hours, remaining] of [
      [23, 2],
      [2, 0],
    ]) {
      server.clock.advance(hours * HOUR_MS);
      await server.runSchedule('media.sweep');
      await server.runJobs();
      expect(await stored(left.id)).toHaveLength(remaining);
    }
    expect((await get(pictureOf(server.keys, file, server.clock.now()).full)).status).toBe(200);
  });

  test.runIf(store === 'S3')('wrong credentials make the service unavailable', async () => {
    const library = createLibrary({ ...server, env: { ...s3.env, S3_SECRET_ACCESS_KEY: 'wrong' } });
    const picture = { purpose: POSTER, memberId: null, key: 'k', source: [await sidewaysPhoto()] };
    await refused(library.save(server.db, picture), 'storage_unavailable');
  });
});
