import { bootWithMedia } from '@krapao/media/testing';
import { allowsMarketing } from '@krapao/member/server';
import { refused } from '@krapao/testing/refusals';
import { afterAll, expect, test } from 'vitest';
import { accountModule } from '..';
import { listConsents, setConsent } from '../../contract';

const server = await bootWithMedia({ modules: (platform) => [accountModule(platform, () => [])] });
afterAll(() => server.stop());
const setting = (key) =>
  server.modules.flatMap(({ settings = [] }) => settings).find((one) => one.key === key);

test('marketing is off until given, a new version asks again, and no answer can be changed', async () => {
  const member = await server.addMember();
  const given = async () =>
    (await member.call(listConsents, {})).consents.map((consent) => consent.given);
  expect(await given()).toEqual([true, true, false]);
  await member.call(setConsent, { purpose: 'marketing', version: 1, given: true });
  expect(await allowsMarketing(server.db, member.id)).toBe(true);

  await server.set(setting('member.termsVersion'), 2);
  expect(await given()).toEqual([false, true, true]);
  await refused(
    member.call(setConsent, { purpose: 'terms', version: 1, given: true }),
    'consent_outdated',
  );
  await refused(
    member.call(setConsent, { purpose: 'privacy', version: 1, given: false }),
    'consent_needed',
  );
  await member.call(setConsent, { purpose: 'terms', version: 2, given: true });
  await member.call(setConsent, { purpose: 'marketing', version: 1, given: false });
  expect(await given()).toEqual([true, true, false]);
  expect((await member.call(listConsents, {})).history).toHaveLength(3);
  await expect(server.db.query('delete from member.consents')).rejects.toThrow(/append-only/);
});
