import { resolve } from 'node:path';
import { ConfigError, readEnv, type Env, type Platform } from '@krapao/http';
import { createKeys, type Keys } from '@krapao/keys';
import * as z from 'zod/mini';

const MIN_SECRET_LENGTH = 32;
const DEMO_MARK = 'krapao-demo-only';

/** Public, like everything in this file. `krapao serve` refuses them. */
export const DEMO_SECRETS = {
  APP_KEY: `${DEMO_MARK}-app-key-0000000000`,
  SERVER_SECRET: `${DEMO_MARK}-server-secret-0000`,
  ENCRYPTION_KEYS: `${DEMO_MARK}-encryption-key-000`,
};

const secret = z
  .string()
  .check(z.minLength(MIN_SECRET_LENGTH, `must be at least ${MIN_SECRET_LENGTH} characters`));
const origin = z.pipe(
  z.url({ protocol: /^https?$/ }),
  z.transform((url) => url.replace(/\/+$/, '')),
);

const LOCATION = {
  PORT: z._default(z.coerce.number().check(z.int(), z.minimum(1), z.maximum(65_535)), 4200),
  DATA_DIR: z._default(z.string(), '.data'),
  DATABASE_URL: z.optional(
    z.url({ protocol: /^postgres(ql)?$/, error: 'must be a postgres:// URL' }),
  ),
};

const SERVER = {
  ...LOCATION,
  HOST: z._default(z.string(), '0.0.0.0'),
  PUBLIC_URL: origin,
  API_BASE_URL: z._default(origin, ''),
  PRODUCT: z._default(
    z.string().check(z.regex(/^[a-z][a-z0-9]*$/, 'use lowercase letters and digits')),
    'krapao',
  ),
  TRUST_PROXY: z.optional(z.string()),
  LOG_LEVEL: z._default(z.enum(['debug', 'info', 'warn', 'error', 'silent']), 'info'),
  APP_KEY: secret,
  SERVER_SECRET: secret,
  ENCRYPTION_KEYS: z.pipe(
    z.pipe(
      z.string(),
      z.transform((list) => list.split(',').map((key) => key.trim())),
    ),
    z.array(secret),
  ),
};

export type Location = z.output<z.ZodMiniObject<typeof LOCATION>>;
export type Config = z.output<z.ZodMiniObject<typeof SERVER>>;

export function readLocation(env: Env): Location {
  const location = readEnv(env, LOCATION);
  return { ...location, DATA_DIR: resolve(location.DATA_DIR) };
}

export function readConfig(env: Env): Config {
  return { ...readEnv(env, SERVER), ...readLocation(env) };
}

/** Like `readConfig`, and refuses whatever belongs to the demo. It names every problem at once. */
export function readProductionConfig(env: Env): Config {
  const problems = Object.entries(env).flatMap(([name, value = '']) => {
    if (value.includes(DEMO_MARK)) return [`${name} is a demo key`];
    const isSandbox = name.endsWith('_URL') && /\/sandbox\/(services|liff)\b/.test(value);
    return isSandbox || (name === 'LINE_MOCK_URL' && value) ? [`${name} is a sandbox address`] : [];
  });
  for (const name of ['DATABASE_URL', 'LIFF_ID'])
    if (!env[name]) problems.push(`${name} is not set`);
  if (
    env.APP_KEY &&
    [env.SERVER_SECRET, env.ENCRYPTION_KEYS].some((own) => own?.includes(env.APP_KEY ?? ''))
  ) {
    problems.push('APP_KEY is sent to every browser, so it must differ from the secrets');
  }
  try {
    const config = readConfig(env);
    if (problems.length === 0) return config;
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    problems.push(...error.problems);
  }
  throw new ConfigError(problems);
}

export function keysOf(config: Config): Keys {
  return createKeys({ serverSecret: config.SERVER_SECRET, encryptionKeys: config.ENCRYPTION_KEYS });
}

export function platformOf(config: Config, env: Env): Platform {
  return { env, keys: keysOf(config), publicUrl: config.PUBLIC_URL };
}
