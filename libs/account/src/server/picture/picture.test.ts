import { afterAll, expect, test } from 'vitest';
import { getProfilePicture, PROFILE_PICTURE, setProfilePicture } from '../../contract';
import { bootAccount } from '../../testing';

const server = await bootAccount();
afterAll(() => server.stop());

test('a member sets, replaces and removes a picture, and cannot take another’s', async () => {
  const member = await server.addMember();
  const other = await server.addMember();
  const upload = (as) => server.upload(as, PROFILE_PICTURE);
  const first = await upload(member);
  const second = await upload(member);
  const foreign = await upload(other);
  const set = (fileId) => member.call(setProfilePicture, { fileId });
  const current = async () => (await member.call(getProfilePicture, {})).picture;

  await set(first.id);
  await set(first.id);
  await expect(set(foreign.id)).rejects.toMatchObject({ code: 'file_not_found' });
  expect(await current()).toEqual(first);

  await set(second.id);
  expect(await current()).toEqual(second);
  expect((await fetch(server.url + first.full)).status).toBe(404);
  await set(null);
  expect(await current()).toBeNull();
});
