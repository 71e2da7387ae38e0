import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WORKSPACE } from './demo';

/** Every route in every library's route table, so that a new one is tested unasked. */
export function memberRoutes(): string[] {
  return readdirSync(join(WORKSPACE, 'libs'))
    .map((library) => join(WORKSPACE, 'libs', library, 'src/web/routes.tsx'))
    .filter((table) => existsSync(table))
    .flatMap((table) => [...readFileSync(table, 'utf8').matchAll(/path: '(\/.*?)'/g)])
    .map(([, path = '']) => path.replace('{product}', 'krapao'));
}
