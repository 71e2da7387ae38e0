import { getProfile } from '@krapao/member/contract';
import { updateMember } from '@krapao/member/server';
import { afterAll, expect, test } from 'vitest';
import { updateNames } from '../../contract';
import { bootAccount } from '../../testing';

const server = await bootAccount();
afterAll(() => server.stop());

const names = { firstNameTh: 'มานี', lastNameTh: 'มีนา', firstNameEn: 'Manee', lastNameEn: 'Mina' };

test('a verified member’s names are fixed', async () => {
  const member = await server.addMember();
  await expect(member.call(updateNames, names)).rejects.toMatchObject({ code: 'names_verified' });
});

test('a proved name stays while its member verifies again', async () => {
  const member = await server.addMember();
  await server.db.transaction((tx) => updateMember(tx, member.id, { tier: 'unverified' }));
  await expect(member.call(updateNames, names)).rejects.toMatchObject({ code: 'names_verified' });
});

test.each([
  ['firstNameTh', 'Manee'],
  ['lastNameTh', ' '],
  ['firstNameEn', 'มานี'],
  ['lastNameEn', ''],
])('a Thai member’s bad %s is refused by name', async (field, typed) => {
  const member = await server.addMember({ tier: 'unverified' });
  await expect(member.call(updateNames, { ...names, [field]: typed })).rejects.toMatchObject({
    code: 'name_invalid',
    details: { field },
  });
});

test('a name may have 200 letters', async () => {
  const member = await server.addMember({ tier: 'unverified' });
  const rename = (length) =>
    member.call(updateNames, { ...names, firstNameTh: 'ก'.repeat(length) });
  await rename(200);
  await expect(rename(201)).rejects.toMatchObject({ details: { field: 'firstNameTh', max: 200 } });
});

test('a foreigner needs one name, and gets no Thai one', async () => {
  const member = await server.addMember({
    tier: 'unverified',
    nationality: 'ID',
    firstNameTh: '',
    lastNameTh: '',
  });
  await member.call(updateNames, { firstNameEn: ' Sari ', firstNameTh: 'สารี' });
  expect((await member.call(getProfile, {})).name).toEqual({ th: 'Sari', en: 'Sari' });
});
