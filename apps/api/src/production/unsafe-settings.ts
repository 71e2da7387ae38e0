import { isAbsolute } from 'node:path';
import { isLiveAddress, isLoopback, isNearby, isTestAddress, type Env } from '@krapao/http';
import { DEMO_MARK } from '../config';
import { SERVICES } from '../services';

const MIN_DIFFERENT_CHARACTERS = 8;
const MAX_REPEATED_LENGTH = 15;
const PLACEHOLDER = /change.?me|replace.?me|password|example|your.?(secret|key)/i;

const urlOf = (text = ''): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);
const listOf = (text = ''): string[] => text.split(',').flatMap((one) => one.trim() || []);

/** Told by their first word, so that other programs' variables are left alone. */
function serviceVariables(env: Env): [name: string, value: string][] {
  const families = ['LINE', ...SERVICES.map(({ variable }) => variable.split('_')[0])];
  return Object.entries(env).flatMap(([name, value]) =>
    value && families.includes(name.split('_')[0]) ? [[name, value]] : [],
  );
}

function serviceUrls(env: Env): [name: string, url: URL][] {
  return serviceVariables(env).flatMap(([name, value]) => {
    const url = name.endsWith('_URL') ? urlOf(value) : undefined;
    return url ? [[name, url]] : [];
  });
}

function repeatsItself(key: string): boolean {
  const periods = Array.from({ length: MAX_REPEATED_LENGTH }, (_, index) => index + 1);
  return periods.some((period) => key.length > period && key.startsWith(key.slice(period)));
}

export const isWeakKey = (key: string): boolean =>
  new Set(key).size < MIN_DIFFERENT_CHARACTERS || repeatsItself(key) || PLACEHOLDER.test(key);

/** The variables that name a provider's test service. A bucket's name is the operator's own. */
export const testAddressesOf = (env: Env): string[] =>
  serviceUrls(env)
    .filter(([name, url]) => name !== 'S3_BUCKET_URL' && isTestAddress(url))
    .map(([name]) => name);

/** The services that would take or pay real money, by default too. */
export const liveServicesOf = (env: Env): string[] =>
  SERVICES.filter(({ moneyUrl }) => {
    const url = urlOf(moneyUrl?.(env));
    return url && isLiveAddress(url);
  }).map(({ name }) => name);

export function plainDatabaseLinksOf(env: Env): string[] {
  return ['DATABASE_URL', 'DATABASE_OWNER_URL'].flatMap((name) => {
    const url = urlOf(env[name]);
    if (!url) return [];
    // The driver takes the last of each parameter, and `host` before the address's own.
    const { host, ssl, sslmode } = Object.fromEntries(url.searchParams);
    const hostname = host || decodeURIComponent(url.hostname) || env.PGHOST || 'localhost';
    const mode = sslmode ?? (ssl === undefined ? env.PGSSLMODE : ssl) ?? '';
    const isSafe =
      hostname.startsWith('/') || isNearby(hostname) || /^(require|verify|true$|1$)/.test(mode);
    return isSafe ? [] : `${name} is not encrypted: add ?sslmode=verify-full`;
  });
}

export const weakKeyProblem = (name: string): string =>
  `${name} does not look random: make it with openssl rand -hex 32`;

export function weakKeysOf(env: Env): string[] {
  // That one cannot be changed, so a database that has members may keep it.
  const names = env.KEEP_WEAK_SERVER_SECRET === 'true' ? [] : ['SERVER_SECRET'];
  return [...names, 'ENCRYPTION_KEYS']
    .filter((name) => listOf(env[name]).some(isWeakKey))
    .map(weakKeyProblem);
}

/** What is never right in production. */
export function unsafeSettingsOf(env: Env): string[] {
  const problems = Object.keys(env)
    .filter((name) => env[name]?.includes(DEMO_MARK))
    .map((name) => `${name} is a demo key`);
  for (const [name, value] of serviceVariables(env)) {
    if (name === 'LINE_MOCK_URL' || /\/sandbox\/(services|liff)\b/.test(value))
      problems.push(`${name} is a sandbox address`);
    else if (/_(KEY|SECRET|TOKEN|PASSWORD)$/.test(name) && value.startsWith('sandbox-'))
      problems.push(`${name} is a sandbox key`);
  }
  for (const name of ['PUBLIC_URL', 'API_BASE_URL', 'LINE_JWKS_URL']) {
    const url = urlOf(env[name]);
    if (url?.protocol === 'http:' && !isLoopback(url.hostname))
      problems.push(`${name} must be https`);
  }
  for (const [name, url] of serviceUrls(env)) {
    if (url.protocol === 'http:' && !isNearby(url.hostname)) problems.push(`${name} must be https`);
  }
  problems.push(...plainDatabaseLinksOf(env), ...weakKeysOf(env));
  if (!env.S3_BUCKET_URL && !isAbsolute(env.FILES_DIR ?? '')) {
    problems.push(
      'S3_BUCKET_URL is not set, so identity documents would be lost with a container. Set it, or set FILES_DIR to the full path of a lasting folder that all replicas share',
    );
  }
  const { APP_KEY, SERVER_SECRET, ENCRYPTION_KEYS } = env;
  if (APP_KEY && [SERVER_SECRET, ENCRYPTION_KEYS].some((own) => own?.includes(APP_KEY)))
    problems.push('APP_KEY is sent to every browser, so it must differ from the secrets');
  if (SERVER_SECRET && listOf(ENCRYPTION_KEYS).includes(SERVER_SECRET))
    problems.push('SERVER_SECRET cannot be rotated, so it must differ from ENCRYPTION_KEYS');
  if (env.WEBHOOKS_REACH_LOOPBACK)
    problems.push(
      'WEBHOOKS_REACH_LOOPBACK would let any store call this machine, and is for the demo',
    );
  if (env.NODE_TLS_REJECT_UNAUTHORIZED === '0')
    problems.push('NODE_TLS_REJECT_UNAUTHORIZED=0 would let anyone pose as a bank or as LINE');
  return problems;
}

/** What may be right, and so is only pointed out. */
export function risksOf(env: Env): string[] {
  const risks = testAddressesOf(env).map(
    (name) => `${name} is a provider’s test service, which only a rehearsal’s database takes`,
  );
  if (env.KEEP_WEAK_SERVER_SECRET === 'true' && isWeakKey(env.SERVER_SECRET ?? ''))
    risks.push('SERVER_SECRET can be guessed, and with it every card’s CVV');
  if (!env.TRUST_PROXY)
    risks.push('TRUST_PROXY is not set, so all members behind a proxy share one address’s limit');
  return risks;
}
