import { expect, test } from 'vitest';
import { DEMO_SECRETS, readProductionConfig } from './config';

const good = {
  DATABASE_URL: 'postgres://db.example/krapao',
  PUBLIC_URL: 'https://app.example/',
  LIFF_ID: '1-a',
  APP_KEY: 'a'.repeat(32),
  SERVER_SECRET: 'b'.repeat(32),
  ENCRYPTION_KEYS: `${'c'.repeat(32)}, ${'d'.repeat(32)}`,
};

test('a complete configuration gets its defaults', () => {
  expect(readProductionConfig(good)).toMatchObject({
    PORT: 4200,
    PRODUCT: 'krapao',
    API_BASE_URL: '',
    PUBLIC_URL: 'https://app.example',
    ENCRYPTION_KEYS: ['c'.repeat(32), 'd'.repeat(32)],
  });
});

test.each([
  [{ DATABASE_URL: '', PUBLIC_URL: '' }, /DATABASE_URL is not set[^]*PUBLIC_URL is not set/],
  [DEMO_SECRETS, /SERVER_SECRET is a demo key/],
  [
    { LINE_JWKS_URL: 'http://127.0.0.1:4200/sandbox/services/line-login' },
    /LINE_JWKS_URL is a sandbox address/,
  ],
  [{ SERVER_SECRET: 'short' }, /SERVER_SECRET: must be at least 32 characters/],
  [{ SERVER_SECRET: good.APP_KEY }, /APP_KEY is sent to every browser/],
  [{ PORT: 'eighty' }, /PORT: /],
])('production refuses %j', (change, problem) => {
  expect(() => readProductionConfig({ ...good, ...change })).toThrow(problem);
});
