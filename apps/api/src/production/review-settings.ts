import { ConfigError, type Env } from '@krapao/http';
import { readConfig } from '../config';
import { SERVICES } from '../services';
import { risksOf, unsafeSettingsOf } from './unsafe-settings';

export interface Review {
  /** `serve` does not start with any of these. */
  problems: string[];
  warnings: string[];
}

function problemsOf(read: () => unknown): readonly string[] {
  try {
    read();
    return [];
  } catch (error) {
    if (error instanceof ConfigError) return error.problems;
    throw error;
  }
}

/** Everything that is wrong with a production environment, all at once. It connects to nothing. */
export function reviewSettings(env: Env): Review {
  const problems = new Set([
    ...(env.DATABASE_URL ? [] : ['DATABASE_URL is not set']),
    ...problemsOf(() => readConfig(env)),
    ...SERVICES.flatMap(({ connect }) => problemsOf(() => connect(env))),
    ...unsafeSettingsOf(env),
  ]);
  const lacks = SERVICES.filter(({ variable }) => !env[variable])
    .filter(({ variable }) => !problems.has(`${variable} is not set`))
    .map(({ variable, without }) => `${variable} is not set, so ${without}`);
  return { problems: [...problems], warnings: [...risksOf(env), ...lacks] };
}
