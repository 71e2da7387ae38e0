import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WORKSPACE } from '../demo';

// The tables are read as text, since importing one would take the app's bundler.
function pathsIn(table: string): string[] {
  if (!existsSync(table)) return [];
  const entries = readFileSync(table, 'utf8').matchAll(/path: '(\/.*?)'/g);
  return [...entries].map(([, path = '']) => path.replace('{product}', 'krapao'));
}

/** A library's routes in the member app, so that a new one is tested unasked. */
export const routesOf = (library: string): string[] => pathsIn(join(library, 'src/web/routes.tsx'));

export const consoleRoutesOf = (library: string): string[] =>
  ['index.ts', 'domain.ts'].flatMap((file) => pathsIn(join(library, 'src/console', file)));

export function memberRoutes(): string[] {
  const libs = join(WORKSPACE, 'libs');
  return readdirSync(libs).flatMap((name) => routesOf(join(libs, name)));
}
