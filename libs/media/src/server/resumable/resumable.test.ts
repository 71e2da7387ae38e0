import { randomBytes, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { DAY_MS } from '@krapao/thai';
import sharp from 'sharp';
import { afterAll, expect, test, vi } from 'vitest';
import { resumablePath } from '../../contract';
import { bootWithMedia, mp3Of } from '../../testing';
import { quotaMb } from '../quota';

const MB = 2 ** 20;
const uploads = [
  { name: 'audio', uploadedBy: 'member', kind: 'audio' },
  { name: 'id-card', uploadedBy: 'member', privacy: 'encrypted', longestSide: 64 },
];
const server = await bootWithMedia({ modules: () => [{ name: 'album', uploads }] });
afterAll(() => server.stop());

const recording = mp3Of(1500);
const headersOf = ({ token }, more) => ({
  authorization: `Bearer ${token}`,
  'tus-resumable': '1.0.0',
  ...more,
});
const send = (who, method, path, more, body) =>
  fetch(server.url + path, { method, headers: headersOf(who, more), body });
const from = (offset) => ({
  'upload-offset': offset,
  'content-type': 'application/offset+octet-stream',
});

const create = (who, bytes, purpose = 'audio') =>
  send(who, 'POST', resumablePath(purpose), { 'upload-length': bytes });
const begin = async (...args) => (await create(...args)).headers.get('location');
const patch = (who, path, offset, body) => send(who, 'PATCH', path, from(offset), body);
const offsetOf = async (who, path) => (await send(who, 'HEAD', path)).headers.get('upload-offset');
const finish = async (who, path, key = randomUUID()) =>
  (await send(who, 'POST', path, { 'idempotency-key': key })).json();
const codeOf = async (response) => (await (await response).json()).code;

async function storedParts() {
  await server.runJobs();
  const folder = join(server.env.DATA_DIR, 'media', 'parts');
  return Promise.all((await readdir(folder)).map((name) => readFile(join(folder, name))));
}

test('an upload that is cut at 80% sends only the rest, to a server that never saw its start', async () => {
  const member = await server.addMember();
  const path = await begin(member, recording.length);
  const cutAt = 0.8 * recording.length;
  const headers = headersOf(member, { ...from(0), 'content-length': recording.length });
  const cut = request(server.url + path, { method: 'PATCH', headers }).on('error', () => undefined);
  cut.write(recording.subarray(0, cutAt));
  const received = async () => Number(await offsetOf(member, path));
  await vi.waitFor(async () => expect(await received()).toBeGreaterThan(cutAt - MB), 20_000);
  cut.destroy();
  await vi.waitFor(async () => expect(await received()).toBe(cutAt), 20_000);
  expect((await finish(member, path)).code).toBe('file_not_found');

  await server.restart();
  expect((await patch(member, path, cutAt, recording.subarray(cutAt))).status).toBe(204);
  const { data } = await finish(member, path, 'one');
  const stored = await (await fetch(server.url + data.path)).arrayBuffer();
  expect(recording.equals(Buffer.from(stored))).toBe(true);
  expect((await finish(member, path, 'one')).data.id).toBe(data.id);
  expect(await storedParts()).toEqual([]);
});

test('of two requests with the same bytes, one counts', async () => {
  const member = await server.addMember();
  const short = mp3Of(10);
  const path = await begin(member, short.length);
  const answers = await Promise.all([0, 1, 2].map(() => patch(member, path, 0, short)));
  expect(answers.map(({ status }) => status).sort()).toEqual([204, 409, 409]);
  expect((await finish(member, path)).data.bytes).toBe(short.length);
  expect(await storedParts()).toEqual([]);
});

test('another member can neither see, add to, finish nor end an upload', async () => {
  const owner = await server.addMember();
  const stranger = await server.addMember();
  const short = mp3Of(1);
  const path = await begin(owner, short.length);
  expect((await send(stranger, 'HEAD', path)).status).toBe(404);
  expect((await patch(stranger, path, 0, short)).status).toBe(404);
  await patch(owner, path, 0, short);
  expect((await finish(stranger, path)).code).toBe('file_not_found');
  expect((await send(stranger, 'DELETE', path)).status).toBe(404);
  expect((await send({ token: 'none' }, 'HEAD', path)).status).toBe(401);

  expect((await send(owner, 'DELETE', path)).status).toBe(204);
  expect(await storedParts()).toEqual([]);
});

test('it has the checks of a one-request upload, each as early as it can be made', async () => {
  const member = await server.addMember();
  expect(await codeOf(create(member, 200 * MB + 1))).toBe('file_too_large');
  const path = await begin(member, 5 * MB);
  expect(await codeOf(patch(member, path, 0, Buffer.alloc(5 * MB)))).toBe('not_audio');
  expect((await patch(member, await begin(member, 10), 0, Buffer.alloc(11))).status).toBe(413);

  const long = mp3Of(3601);
  const tooLong = await begin(member, long.length);
  await patch(member, tooLong, 0, long);
  expect((await finish(member, tooLong)).code).toBe('too_long');
  expect(await storedParts()).toEqual([]);

  await server.set(quotaMb, 1);
  expect(await codeOf(create(member, 2 * MB))).toBe('quota_exceeded');
  await server.set(quotaMb, 1024);
});

test('a member’s idlest uploads give way past eight, or past 400 MB', async () => {
  const member = await server.addMember();
  const paths = [];
  const left = async (bytes) => {
    server.clock.advance(1000);
    paths.push(await begin(member, bytes));
    const offsets = await Promise.all(paths.map((path) => offsetOf(member, path)));
    return offsets.flatMap((offset, index) => (offset === null ? [] : index));
  };
  for (let count = 0; count < 8; count++) await left(MB);
  expect(await left(200 * MB)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  expect(await left(200 * MB)).toEqual([8, 9]);
});

test('an identity document’s parts are encrypted, and go after an idle day or with the account', async () => {
  const raw = { width: 64, height: 64, channels: 3 };
  const photo = await sharp(randomBytes(64 * 64 * 3), { raw })
    .png()
    .toBuffer();
  const started = async () => {
    const member = await server.addMember();
    const path = await begin(member, photo.length, 'id-card');
    await patch(member, path, 0, photo.subarray(0, 2000));
    return { member, path };
  };
  const finisher = await started();
  const leaver = await started();
  await started();
  expect((await storedParts()).map((part) => part.includes('PNG'))).toEqual([false, false, false]);

  await patch(finisher.member, finisher.path, 2000, photo.subarray(2000));
  expect((await finish(finisher.member, finisher.path)).data.width).toBe(64);
  const { personalData } = server.modules.find(({ name }) => name === 'media');
  await server.db.transaction((tx) => personalData.erase(tx, leaver.member.id));
  await server.runSchedule('media.sweep');
  expect(await storedParts()).toHaveLength(1);

  server.clock.advance(DAY_MS + 1000);
  await server.runSchedule('media.sweep');
  expect(await storedParts()).toEqual([]);
});
