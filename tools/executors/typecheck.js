import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../scripts/run.js';
import { executorsOf } from './batch.js';

// The native compiler. ESLint needs the API of TypeScript 6, whose command has the same name.
const TSC = join(root, 'node_modules/@typescript/native/bin/tsc');
const OXLINT = join(root, 'node_modules/.bin/oxlint');

const passes = (...args) =>
  spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit' }).status === 0;

function haveSoundTypes(paths) {
  const cache = join(root, 'node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'typecheck-'));
  const project = {
    extends: join(root, 'tsconfig.json'),
    compilerOptions: { incremental: false, tsBuildInfoFile: null },
    include: [...paths, 'libs/**/src/*.d.ts'].map((path) => join(root, path)),
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(project));
  const isSound = passes(TSC, '--project', folder);
  rmSync(folder, { recursive: true });
  return isSound;
}

// Any error fails every project: a dead link stands in a domain's file, but only an app can see it.
export const { single, batch } = executorsOf((paths) =>
  haveSoundTypes(paths) && passes(OXLINT, '--type-aware', ...paths) ? [] : [root],
);
