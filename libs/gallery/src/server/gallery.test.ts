import { randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pileUp } from '@krapao/db/testing';
import { listGalleryPictures } from '@krapao/media/contract';
import { attachFile, createLibrary, discardFiles, readStorage } from '@krapao/media/server';
import { sidewaysPhoto, videoOf } from '@krapao/media/testing';
import { hasPostgres } from '@krapao/testing';
import { refused } from '@krapao/testing/refusals';
import { DAY_MS, MINUTE_MS } from '@krapao/thai';
import sharp from 'sharp';
import { afterAll, describe, expect, test } from 'vitest';
import * as calls from '../contract';
import { bootGallery, fingerprintOf, photoOf } from '../testing';
import { personalData } from './personal-data';
import { advanceImprovement } from './tasks/improvement';

const server = await bootGallery({ engine: hasPostgres() ? 'postgres' : 'pglite' });
afterAll(() => server.stop());
const { addMember, addPhoto, db } = server;

const CHIANG_MAI = [18.79, 98.98];
const PHONE = ['samsung', 'Galaxy A55'];
const photosOf = (count) => Promise.all(Array.from({ length: count }, () => photoOf()));
const get = (link) => fetch(new URL(link, server.url));
const download = async (link) => Buffer.from(await (await get(link)).arrayBuffer());
const groupsOf = async (member, by) =>
  (await member.call(calls.listGroups, { by })).map(({ name, count }) => [name.en, count]);

async function itemsOf(member, within, cursor) {
  const { items, nextCursor } = await member.call(calls.listItems, { within, cursor });
  return nextCursor ? [...items, ...(await itemsOf(member, within, nextCursor))] : items;
}
const idsOf = async (member, within) => (await itemsOf(member, within)).map(({ id }) => id);

/** As another library keeps what it made. */
async function create(member, purpose, content) {
  const made = { name: 'made', uploadedBy: 'member', inGallery: true, ...purpose };
  const file = { purpose: made, memberId: member.id, key: randomUUID(), source: [content] };
  const { id } = await createLibrary(server).save(db, file);
  await db.transaction((tx) => attachFile(tx, made, member.id, id));
  return id;
}
const PICTURE = { privacy: 'private', longestSide: 100 };

describe('photo sync', () => {
  test('200 photos, cut off halfway, end as 200 with no duplicate', async () => {
    const member = await addMember();
    const photos = await photosOf(200);
    const fingerprints = photos.map(fingerprintOf);
    const { albumId } = await member.call(calls.createAlbum, { name: 'Trip' });
    const send = (some) => Promise.all(some.map((photo) => addPhoto(member, photo)));
    await member.call(calls.beginSync, { fingerprints, albumId });
    await send(photos.slice(0, 100));
    // The cut came between this one's upload and its keeping.
    await server.upload(member, calls.GALLERY_PHOTO, photos[100], fingerprints[100]);
    await server.restart();

    const { sync } = await member.call(calls.getTasks, {});
    expect(sync).toEqual({ total: 200, pending: fingerprints.slice(100), albumId });
    // The phone never heard that the last two had arrived.
    await send(photos.slice(98));
    await server.runJobs();

    const ids = await idsOf(member);
    expect([ids.length, new Set(ids).size]).toEqual([200, 200]);
    expect(
      await db.query('select from media.files where member_id = $1', [member.id]),
    ).toHaveLength(200);
    expect(await groupsOf(member, 'album')).toEqual([['Trip', 200]]);
    expect(await member.call(calls.beginSync, { fingerprints })).toMatchObject({ pending: [] });

    await member.call(calls.deleteAlbum, { albumId, withPhotos: true });
    await server.runJobs();
    const stored = await readdir(join(server.env.DATA_DIR, 'media'), { recursive: true });
    expect(stored.filter((name) => ids.includes(name.slice(3, 35)))).toEqual([]);
  });

  test('a duplicate under another name is skipped, unless it was deleted or is another member’s', async () => {
    const member = await addMember();
    const other = await addMember();
    const photo = await photoOf();
    const fingerprints = [fingerprintOf(photo), fingerprintOf(photo)];
    const pendingOf = async (as) => (await as.call(calls.beginSync, { fingerprints })).pending;
    const id = await addPhoto(member, photo, { fileName: 'IMG_1.jpg' });
    await addPhoto(member, photo, { fileName: 'สำเนา IMG_1 (2).JPEG' });
    expect(await idsOf(member)).toEqual([id]);
    expect([await pendingOf(member), await pendingOf(other)]).toEqual([[], [fingerprints[0]]]);

    await member.call(calls.deleteItems, { ids: [id] });
    expect(await pendingOf(member)).toHaveLength(1);
    expect(await idsOf(member)).toEqual([]);
    const again = await addPhoto(member, photo);
    expect(await idsOf(member)).toEqual([again]);
  });

  test.runIf(hasPostgres())('two phones that send one photo at once keep one', async () => {
    const member = await addMember();
    const photo = await photoOf();
    const upload = () => server.upload(member, calls.GALLERY_PHOTO, photo);
    const keep = ({ id: fileId }) =>
      member.call(calls.keepPhoto, { fileId, fingerprint: fingerprintOf(photo), fileName: '' });
    const uploads = [await upload(), await upload()];
    await pileUp(db, 'lock gallery.items in share mode', 2, () => Promise.all(uploads.map(keep)));
    expect(await idsOf(member)).toHaveLength(1);
  });
});

describe('photos as phones save them', async () => {
  const shot = { time: '2024:04:13 09:30:00', camera: PHONE, position: CHIANG_MAI };
  const takenAt = '2024-04-13T02:30:00.000Z';
  const whole = { takenAt, device: 'Samsung Galaxy A55', place: { en: 'Chiang Mai' } };
  const bare = { takenAt, device: null, place: null };
  const stripped = (format) => photoOf().then((photo) => sharp(photo).toFormat(format).toBuffer());
  const garbled = await photoOf(shot);
  garbled.fill(0xee, garbled.indexOf('Exif') + 10, garbled.indexOf('Exif') + 90);
  const modifiedAt = Date.parse(takenAt);

  test.each([
    ['a JPEG', photoOf(shot), {}, whole],
    ['a WebP', photoOf(shot, 'webp'), {}, whole],
    ['a PNG with EXIF', photoOf(shot, 'png'), {}, whole],
    [
      'a turned HEIC of 48 tiles, from abroad',
      readFile(new URL('../testing/tokyo.heic', import.meta.url)),
      {},
      {
        takenAt,
        device: 'Apple iPhone 15 Pro',
        place: { en: 'Tokyo, Japan' },
        width: 384,
        height: 512,
      },
    ],
    ['a photo on its side', sidewaysPhoto(80, 60), {}, { width: 60, height: 80, place: null }],
    ['a screenshot', stripped('png'), { fileName: 'Screenshot_20240413-093000.png' }, bare],
    ['a photo without EXIF', stripped('jpeg'), { modifiedAt }, bare],
    ['a photo with broken EXIF', garbled, { modifiedAt }, bare],
    ['a photo whose position is zeros', photoOf({ position: [0, 0] }), { modifiedAt }, bare],
  ])('%s is sorted, and stored without its metadata', async (_, photo, about, expected) => {
    const member = await addMember();
    await addPhoto(member, await photo, about);
    const [item] = await itemsOf(member);
    expect(item).toMatchObject(expected);
    for (const link of [item.full, item.thumbnail]) {
      expect((await sharp(await download(link)).metadata()).exif).toBeUndefined();
    }
  });

  test.each([0, -1, 9e15, Date.now() + 400 * DAY_MS])(
    'a file time of %d is ignored',
    async (ms) => {
      const member = await addMember();
      await addPhoto(member, {}, { modifiedAt: ms });
      const [item] = await itemsOf(member);
      expect(Math.abs(server.clock.now() - new Date(item.takenAt))).toBeLessThan(DAY_MS);
    },
  );
});

test('pictures and videos that other libraries make are listed, until either side discards them', async () => {
  const member = await addMember();
  const photo = await addPhoto(member, { time: '2024:04:13 09:30:00' });
  const picture = await create(member, PICTURE, await photoOf());
  const video = await create(member, { kind: 'video' }, await videoOf(2));
  await create(member, { ...PICTURE, inGallery: undefined }, await photoOf());
  const gone = await create(member, PICTURE, await photoOf());
  await db.transaction((tx) => discardFiles(tx, [gone]));
  await server.upload(member, calls.GALLERY_PHOTO);
  await server.runJobs();

  expect(await itemsOf(member)).toMatchObject([
    { id: video, thumbnail: null, width: 320 },
    { id: picture },
    { id: photo },
  ]);
  expect(await groupsOf(member, 'album')).toEqual([['AI creations', 2]]);
  const pickable = (await member.call(listGalleryPictures, {})).items;
  expect(pickable.map(({ id }) => id)).toEqual([picture, photo]);
  await db.transaction((tx) => discardFiles(tx, [picture]));
  expect(await idsOf(member, { by: 'album', key: calls.CREATIONS })).toEqual([video]);
});

test('albums have names of their own, and take their photos along only when asked', async () => {
  const member = await addMember();
  const ids = [await addPhoto(member), await addPhoto(member), await addPhoto(member)];
  const trip = await member.call(calls.createAlbum, { name: 'Trip', ids: ids.slice(0, 2) });
  const food = await member.call(calls.createAlbum, { name: 'อาหาร', ids });
  await refused(member.call(calls.createAlbum, { name: ' trip ' }), 'album_exists');
  await refused(member.call(calls.renameAlbum, { ...food, name: 'TRIP' }), 'album_exists');
  await member.call(calls.renameAlbum, { ...trip, name: 'TRIP' });
  await member.call(calls.addToAlbum, { ...trip, ids });
  await member.call(calls.removeFromAlbum, { ...trip, ids: [ids[0]] });
  expect(await groupsOf(member, 'album')).toEqual([
    ['อาหาร', 3],
    ['TRIP', 2],
  ]);

  const [{ full }] = await itemsOf(member);
  const { usedBytes } = await readStorage(db, member.id);
  await member.call(calls.deleteAlbum, { ...trip, withPhotos: true });
  expect(await groupsOf(member, 'album')).toEqual([['อาหาร', 1]]);
  expect((await get(full)).status).toBe(404);
  expect((await readStorage(db, member.id)).usedBytes).toBe(usedBytes / 3);
  await member.call(calls.deleteAlbum, { ...food, withPhotos: false });
  expect(await idsOf(member)).toEqual([ids[0]]);
});

test('another member can neither see nor change a gallery', async () => {
  const owner = await addMember();
  const other = await addMember();
  const ids = [await addPhoto(owner, { camera: PHONE, position: CHIANG_MAI })];
  const { albumId } = await owner.call(calls.createAlbum, { name: 'Mine', ids });
  const theirs = await other.call(calls.createAlbum, { name: 'Theirs', ids });
  await other.call(calls.addToAlbum, { ...theirs, ids });
  await other.call(calls.deleteItems, { ids });
  await other.call(calls.deleteAlbum, { ...theirs, withPhotos: true });

  const input = { albumId, ids, name: 'Taken', withPhotos: true, fingerprints: [] };
  const { renameAlbum, deleteAlbum, addToAlbum, removeFromAlbum, beginSync } = calls;
  for (const call of [renameAlbum, deleteAlbum, addToAlbum, removeFromAlbum, beginSync]) {
    await refused(other.call(call, input), 'album_not_found');
  }
  for (const call of [calls.getChatMessages, calls.sendToOwnChat]) {
    await refused(other.call(call, { ids }), 'photo_not_found');
  }
  const { id: fileId } = await server.upload(owner, calls.GALLERY_PHOTO);
  const photo = { fileId, fingerprint: 'a'.repeat(64), fileName: '' };
  await refused(other.call(calls.keepPhoto, photo), 'file_not_found');
  expect(await idsOf(other, { by: 'album', key: albumId })).toEqual([]);
  for (const by of calls.GROUPINGS) expect(await groupsOf(other, by)).toEqual([]);
  expect(await groupsOf(owner, 'album')).toEqual([['Mine', 1]]);
});

test('album improvement outlasts a restart, and lends a place only within an outing', async () => {
  const member = await addMember();
  const at = (time) => ({ time: `2024:04:13 ${time}:00` });
  await addPhoto(member, { ...at('09:30'), camera: PHONE, position: CHIANG_MAI });
  await addPhoto(member, { ...at('09:59'), position: [0, 0] });
  await addPhoto(member, at('10:00'));
  await Promise.all(Array.from({ length: 52 }, () => addPhoto(member, at('20:00'))));
  await db.query('update gallery.items set place = null, device = null where member_id = $1', [
    member.id,
  ]);
  const progress = async () => (await member.call(calls.getTasks, {})).improvement;

  await member.call(calls.beginImprovement, {});
  await db.transaction((tx) => advanceImprovement(tx, member.id));
  await member.call(calls.beginImprovement, {});
  await member.call(calls.closeTask, { task: 'improvement' });
  expect(await progress()).toMatchObject({ status: 'running', done: 50, total: 55 });
  server.clock.advance(6 * MINUTE_MS);
  expect(await progress()).toMatchObject({ status: 'stalled' });
  await server.restart();
  await server.runJobs();

  expect(await progress()).toEqual({ status: 'finished', done: 55, total: 55, changed: 3 });
  expect(await groupsOf(member, 'place')).toEqual([['Chiang Mai', 3]]);
  expect(await idsOf(member, { by: 'device', key: 'Samsung Galaxy A55' })).toHaveLength(1);
  await member.call(calls.beginImprovement, {});
  await server.runJobs();
  expect(await progress()).toMatchObject({ status: 'finished', changed: 0 });
});

test('an export has the gallery, and erasing leaves none of it', async () => {
  const member = await addMember();
  const id = await addPhoto(member, { position: CHIANG_MAI }, { fileName: 'ดอยสุเทพ.jpg' });
  const { albumId } = await member.call(calls.createAlbum, { name: 'North', ids: [id] });
  await member.call(calls.beginSync, { fingerprints: ['b'.repeat(64)], albumId });
  await member.call(calls.beginImprovement, {});
  expect(await personalData.export(db, member.id)).toMatchObject({
    photos: [{ id, fileName: 'ดอยสุเทพ.jpg', place: { th: 'เชียงใหม่' } }],
    albums: [{ name: 'North', photos: [id] }],
  });

  const [{ full }] = await itemsOf(member);
  const owners = server.modules.filter(({ name }) => ['media', 'gallery'].includes(name));
  await db.transaction(async (tx) => {
    for (const module of owners.toReversed()) await module.personalData.erase(tx, member.id);
  });
  await server.runJobs();
  expect(await personalData.export(db, member.id)).toEqual({ photos: [], albums: [] });
  expect(await member.call(calls.getTasks, {})).toEqual({ sync: null, improvement: null });
  expect((await get(full)).status).toBe(404);
});

test('shared copies are JPEGs without a position, for 30 days or until deleted', async () => {
  const member = await addMember();
  const ids = [];
  for (let n = 0; n < 6; n++) {
    ids.push(await addPhoto(member, await photoOf({ position: CHIANG_MAI }, 'png')));
  }
  const video = await create(member, { kind: 'video' }, await videoOf(1));
  await server.runJobs();
  const [first, second, clip] = await member.call(calls.getChatMessages, {
    ids: [ids[0], ids[1], video],
  });
  expect([first.type, clip.type]).toEqual(['image', 'video']);
  for (const link of [first.originalContentUrl, first.previewImageUrl, clip.previewImageUrl]) {
    const { format, exif } = await sharp(await download(link)).metadata();
    expect([format, exif]).toEqual(['jpeg', undefined]);
  }
  await member.call(calls.sendToOwnChat, { ids });
  const pushes = await server.lineMessagesOf(member.lineUserId);
  expect(pushes.map((links) => links.split('\n').length).sort()).toEqual([1, 5]);

  const opens = async ({ originalContentUrl }) => (await get(originalContentUrl)).ok;
  await member.call(calls.deleteItems, { ids: [ids[0]] });
  server.clock.advance(29 * DAY_MS);
  expect([await opens(first), await opens(second), await opens(clip)]).toEqual([false, true, true]);
  server.clock.advance(2 * DAY_MS);
  expect([await opens(second), await opens(clip)]).toEqual([false, false]);
});
