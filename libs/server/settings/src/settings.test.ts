import { openTestDb } from '@krapao/db/testing';
import { createTestClock } from '@krapao/testing';
import { afterAll, expect, test } from 'vitest';
import { changeSetting, defineSetting, readSetting, settingsModule } from '.';

const clock = createTestClock();
const db = await openTestDb([settingsModule], { clock });
afterAll(() => db.close());

const label = { th: 'ทดสอบ', en: 'Test' };
const change = (setting, value, from) =>
  db.transaction((tx) => changeSetting(tx, setting, { value, from, by: 'test' }));

test('a change applies from its date, and zero is a value', async () => {
  const fee = defineSetting({ key: 'fee', kind: 'hundredths', label, initial: 1200 });
  clock.set('2030-01-01T00:00:00Z');
  await change(fee, 0, new Date('2030-02-01T00:00:00Z'));
  expect(await readSetting(db, fee)).toBe(1200);
  clock.set('2030-02-01T00:00:00Z');
  expect(await readSetting(db, fee)).toBe(0);
});

test('text that looks like JSON stays text', async () => {
  const model = defineSetting({ key: 'model', kind: 'text', label, initial: '' });
  await change(model, '123');
  expect(await readSetting(db, model)).toBe('123');
});

test('a value of the wrong kind is refused', async () => {
  const link = defineSetting({ key: 'link', kind: 'link', label, initial: '' });
  await expect(change(link, 'javascript:alert(1)')).rejects.toMatchObject({
    code: 'invalid_input',
  });
});
