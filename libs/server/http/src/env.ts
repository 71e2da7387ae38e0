import * as z from 'zod/mini';

export type Env = Readonly<Record<string, string | undefined>>;

export class ConfigError extends Error {
  constructor(readonly problems: readonly string[]) {
    super(['The configuration is not usable:', ...problems].join('\n  - '));
  }
}

/** Reads variables by their schemas, and names every bad one. An empty one counts as unset. */
export function readEnv<Shape extends Record<string, z.ZodMiniType>>(
  env: Env,
  shape: Shape,
): z.output<z.ZodMiniObject<Shape>> {
  const given = Object.fromEntries(
    Object.keys(shape).map((name) => [name, env[name] || undefined]),
  );
  const result = z.object(shape).safeParse(given, { error: z.locales.en().localeError });
  if (result.success) return result.data;
  throw new ConfigError(
    result.error.issues.map(({ path, message }) => {
      const name = String(path[0]);
      return given[name] === undefined ? `${name} is not set` : `${name}: ${message}`;
    }),
  );
}
