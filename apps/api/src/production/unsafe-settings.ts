import type { Env } from '@krapao/http';
import { DEMO_MARK } from '../config';
import { SERVICES } from '../services';

const MIN_DIFFERENT_CHARACTERS = 8;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Loopback, or a bare name such as a compose file gives its services. */
const isNearby = ({ hostname }: URL): boolean => LOOPBACK.test(hostname) || !/[.:]/.test(hostname);
const urlOf = (text = ''): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);
const listOf = (text = ''): string[] => text.split(',').flatMap((one) => one.trim() || []);

/** Told by their first word, so that other programs' variables are left alone. */
function serviceVariables(env: Env): [name: string, value: string][] {
  const families = ['LINE', ...SERVICES.map(({ variable }) => variable.split('_')[0])];
  return Object.entries(env).flatMap(([name, value]) =>
    value && families.includes(name.split('_')[0]) ? [[name, value]] : [],
  );
}

/** What is never right in production. */
export function unsafeSettingsOf(env: Env): string[] {
  const problems = Object.keys(env)
    .filter((name) => env[name]?.includes(DEMO_MARK))
    .map((name) => `${name} is a demo key`);
  for (const [name, value] of serviceVariables(env)) {
    if (name === 'LINE_MOCK_URL' || /\/sandbox\/(services|liff)\b/.test(value))
      problems.push(`${name} is a sandbox address`);
    else if (/_(KEY|SECRET|TOKEN)$/.test(name) && value.startsWith('sandbox-'))
      problems.push(`${name} is a sandbox key`);
  }
  for (const name of ['PUBLIC_URL', 'API_BASE_URL', 'LINE_JWKS_URL']) {
    const url = urlOf(env[name]);
    if (url?.protocol === 'http:' && !LOOPBACK.test(url.hostname))
      problems.push(`${name} must be https`);
  }
  const { APP_KEY, SERVER_SECRET, ENCRYPTION_KEYS } = env;
  if (APP_KEY && [SERVER_SECRET, ENCRYPTION_KEYS].some((own) => own?.includes(APP_KEY)))
    problems.push('APP_KEY is sent to every browser, so it must differ from the secrets');
  if (SERVER_SECRET && listOf(ENCRYPTION_KEYS).includes(SERVER_SECRET))
    problems.push('SERVER_SECRET cannot be rotated, so it must differ from ENCRYPTION_KEYS');
  if (env.NODE_TLS_REJECT_UNAUTHORIZED === '0')
    problems.push('NODE_TLS_REJECT_UNAUTHORIZED=0 would let anyone pose as a bank or as LINE');
  return problems;
}

/** What may be right for a rehearsal or a private network, and so is only pointed out. */
export function risksOf(env: Env): string[] {
  const risks = ['SERVER_SECRET', 'ENCRYPTION_KEYS']
    .filter((name) => listOf(env[name]).some((key) => new Set(key).size < MIN_DIFFERENT_CHARACTERS))
    .map((name) => `${name} does not look random: make it with openssl rand -hex 32`);
  for (const [name, value] of serviceVariables(env)) {
    const url = name.endsWith('_URL') ? urlOf(value) : undefined;
    if (url?.protocol === 'http:' && !isNearby(url)) risks.push(`${name} is not encrypted`);
    if (url && /sandbox|^demo\d*\./.test(url.hostname))
      risks.push(`${name} is a provider’s test service, whose payments become real balances here`);
  }
  const database = urlOf(env.DATABASE_URL);
  const sslMode = database?.searchParams.get('sslmode') ?? env.PGSSLMODE ?? '';
  if (database && !isNearby(database) && !/^(require|verify)/.test(sslMode))
    risks.push('DATABASE_URL has no sslmode=verify-full');
  if (!env.TRUST_PROXY)
    risks.push('TRUST_PROXY is not set, so all members behind a proxy share one address’s limit');
  return risks;
}
