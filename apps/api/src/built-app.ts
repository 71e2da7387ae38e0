import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path under `dist/`, where this bundle is `api/krapao.js`. */
export function builtApp(...path: string[]): string {
  return join(dirname(fileURLToPath(import.meta.url)), '..', ...path);
}
