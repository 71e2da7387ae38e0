import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const LIBS = fileURLToPath(new URL('../../libs', import.meta.url));

/**
 * What each library lists under `firstScreens` in its package.json: for a route where visits begin,
 * its files that should be fetched beside the first bundle, and not in steps after it.
 */
export function firstScreens() {
  return readdirSync(LIBS)
    .filter((library) => existsSync(join(LIBS, library, 'package.json')))
    .flatMap((library) => {
      const manifest = JSON.parse(readFileSync(join(LIBS, library, 'package.json'), 'utf8'));
      return Object.entries(manifest.firstScreens ?? {}).map(([route, files]) => ({
        route,
        sources: files.map((file) => `libs/${library}/${file}`),
      }));
    });
}
