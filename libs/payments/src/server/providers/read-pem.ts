import { ConfigError, type Env } from '@krapao/http';

/** A line end may be written `\n`, since an env file has one line for each variable. */
export function readPem<Parsed>(
  env: Env,
  name: string,
  what: string,
  parse: (pem: string) => Parsed,
): Parsed {
  try {
    return parse((env[name] ?? '').replaceAll('\\n', '\n'));
  } catch {
    throw new ConfigError([`${name} must be ${what} in PEM form`]);
  }
}
