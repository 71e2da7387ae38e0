import { expect, test } from 'vitest';
import { DEMO_SECRETS, readConfig } from '../config';
import { reviewSettings } from './review-settings';

const keyOf = (letter) => letter + '0123456789abcdef'.repeat(2);
const good = {
  DATABASE_URL: 'postgres://db.example/krapao?sslmode=verify-full',
  PUBLIC_URL: 'https://app.example/',
  LIFF_ID: '1-a',
  APP_KEY: keyOf('a'),
  SERVER_SECRET: keyOf('b'),
  ENCRYPTION_KEYS: `${keyOf('c')}, ${keyOf('d')}`,
  TRUST_PROXY: '10.0.0.0/8, loopback',
  FILES_DIR: '/srv/krapao/files',
};

test('a complete configuration gets its defaults, and is warned only of services that are off', () => {
  expect(readConfig(good)).toMatchObject({
    PORT: 4200,
    PRODUCT: 'krapao',
    API_BASE_URL: '',
    PUBLIC_URL: 'https://app.example',
    ENCRYPTION_KEYS: [keyOf('c'), keyOf('d')],
    TRUST_PROXY: '10.0.0.0/8,loopback',
  });
  const { problems, warnings } = reviewSettings({ ...good, OTHER_URL: 'http://other.example' });
  expect(problems).toEqual([]);
  expect(warnings).toContain('SMS_API_KEY is not set, so no OTP is sent, and nobody can register');
  expect(warnings.filter((warning) => !warning.includes('is not set, so'))).toEqual([]);
});

test('the faults of every library are named at once', () => {
  const halfSet = {
    PORT: '0',
    S3_BUCKET_URL: 'https://s3.example/b',
    S3_ACCESS_KEY_ID: 'id',
    SMS_API_KEY: 'k',
    SMTP_URL: 'smtps://mail.example',
    TWOC2P_SECRET_KEY: 'k',
    REKOGNITION_ACCESS_KEY_ID: 'id',
    GEMINI_URL: 'gemini',
  };
  expect(reviewSettings(halfSet).problems.map((problem) => /^\w+/.exec(problem)[0])).toEqual([
    'DATABASE_URL',
    'PORT',
    'SERVER_SECRET',
    'ENCRYPTION_KEYS',
    'PUBLIC_URL',
    'APP_KEY',
    'S3_SECRET_ACCESS_KEY',
    'LIFF_ID',
    'SMS_API_SECRET',
    'MAIL_FROM',
    'TWOC2P_MERCHANT_ID',
    'REKOGNITION_SECRET_ACCESS_KEY',
    'GEMINI_URL',
  ]);
});

test.each([
  [DEMO_SECRETS, 'SERVER_SECRET is a demo key'],
  [
    { LINE_JWKS_URL: 'http://127.0.0.1:1/sandbox/services/x' },
    'LINE_JWKS_URL is a sandbox address',
  ],
  [{ GEMINI_API_KEY: 'sandbox-gemini-key' }, 'GEMINI_API_KEY is a sandbox key'],
  [{ SERVER_SECRET: keyOf('b').slice(2) }, 'SERVER_SECRET: must be at least 32 characters'],
  [{ SERVER_SECRET: good.APP_KEY }, 'APP_KEY is sent to every browser'],
  [{ SERVER_SECRET: keyOf('d') }, 'must differ from ENCRYPTION_KEYS'],
  [{ PUBLIC_URL: 'http://app.example' }, 'PUBLIC_URL must be https'],
  [{ TRUST_PROXY: 'true' }, 'TRUST_PROXY: must be addresses or ranges'],
  [{ TRUST_PROXY: '0.0.0.0/0' }, 'TRUST_PROXY: must not trust every address'],
  [{ NODE_TLS_REJECT_UNAUTHORIZED: '0' }, 'NODE_TLS_REJECT_UNAUTHORIZED'],
  [{ PORT: 'eighty' }, 'PORT: '],
  [{ FILES_DIR: '', DATA_DIR: '/data' }, 'S3_BUCKET_URL is not set'],
  [{ FILES_DIR: 'files' }, 'the full path of a lasting folder'],
  [{ SERVER_SECRET: 'b'.repeat(32) }, 'SERVER_SECRET does not look random'],
  [{ SERVER_SECRET: '1234567890'.repeat(4).slice(3) }, 'SERVER_SECRET does not look random'],
  [{ SERVER_SECRET: 'please-change-me-before-going-live' }, 'SERVER_SECRET does not look random'],
  [{ ENCRYPTION_KEYS: `${keyOf('c')},${'d'.repeat(32)}` }, 'ENCRYPTION_KEYS does not look random'],
  ...['', '?sslmode=disable', '?sslmode=no-verify', '?sslmode=require&sslmode=disable'].map(
    (query) => [
      { DATABASE_URL: `postgres://db.example/krapao${query}` },
      'DATABASE_URL is not encrypted',
    ],
  ),
  [{ DATABASE_URL: 'postgres://localhost/k?host=db.example' }, 'DATABASE_URL is not encrypted'],
  [{ OPENAI_URL: 'http://llm.example/v1' }, 'OPENAI_URL must be https'],
  [{ S3_BUCKET_URL: 'http://s3.example/krapao' }, 'S3_BUCKET_URL must be https'],
])('production refuses %j', (change, problem) => {
  expect(reviewSettings({ ...good, ...change }).problems.join('\n')).toContain(problem);
});

test.each([
  [{ TWOC2P_URL: 'https://sandbox-pgw.example' }, 'TWOC2P_URL is a provider’s test service'],
  [{ TRUST_PROXY: '' }, 'TRUST_PROXY is not set'],
])('before it has read the database, production only warns of %j', (change, warning) => {
  const { problems, warnings } = reviewSettings({ ...good, ...change });
  expect(problems).toEqual([]);
  expect(warnings.join('\n')).toContain(warning);
});

test.each([
  { DATABASE_URL: 'postgres://postgres/krapao' },
  { DATABASE_URL: 'postgres://localhost/krapao?host=/var/run/postgresql.d' },
  { DATABASE_URL: 'postgres://db.example/krapao', PGSSLMODE: 'verify-full' },
  { OPENAI_URL: 'http://ollama:11434/v1' },
  { SERVER_SECRET: '3f9a1c07be5d42e8a6017cd9b45f28e3' },
])('production takes %j', (change) => {
  expect(reviewSettings({ ...good, ...change }).problems).toEqual([]);
});
