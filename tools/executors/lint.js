import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ESLint } from 'eslint';
import { root } from '../scripts/run.js';
import { executorsOf } from './batch.js';

async function eslintFailures(paths, args) {
  // ESLint's own choice leaves half the cores idle, but a worker costs more than one project does.
  const concurrency = paths.length > 4 ? availableParallelism() : 'off';
  const eslint = new ESLint({ cwd: root, concurrency, fix: args.includes('--fix') });
  const results = await eslint.lintFiles(paths);
  await ESLint.outputFixes(results);
  process.stdout.write(await (await eslint.loadFormatter()).format(results));
  return results.filter(({ errorCount }) => errorCount > 0).map(({ filePath }) => filePath);
}

async function prettierFailures(paths) {
  const prettier = join(root, 'node_modules/.bin/prettier');
  try {
    await promisify(execFile)(prettier, ['--list-different', ...paths], { cwd: root });
    return [];
  } catch ({ code, stdout, stderr }) {
    console.error(`Run \`npm run format\` on:\n${stdout}${stderr}`);
    // Any other status means that a file could not be read at all.
    return code === 1 ? stdout.trim().split('\n') : [root];
  }
}

export const { single, batch } = executorsOf(async (paths, args) =>
  (await Promise.all([prettierFailures(paths), eslintFailures(paths, args)])).flat(),
);
