import { execFileSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { WORKSPACE } from '@krapao/journey';

/** A copy of the source that borrows the installed packages. */
function copyWorkspace() {
  const copy = mkdtempSync(join(tmpdir(), 'krapao-workspace-'));
  const files = execFileSync('git', ['ls-files', '-co', '--exclude-standard'], {
    cwd: WORKSPACE,
    encoding: 'utf8',
  });
  for (const file of files
    .trim()
    .split('\n')
    .filter((name) => existsSync(join(WORKSPACE, name)))) {
    cpSync(join(WORKSPACE, file), join(copy, file));
  }
  mkdirSync(join(copy, 'node_modules'));
  for (const name of readdirSync(join(WORKSPACE, 'node_modules'))) {
    const [from, to] = [WORKSPACE, copy].map((root) => join(root, 'node_modules', name));
    if (name === '@krapao') cpSync(from, to, { recursive: true, verbatimSymlinks: true });
    else if (!name.startsWith('.') || name === '.bin') symlinkSync(from, to);
  }
  return copy;
}

function firstBundleBytes(workspace) {
  const shell = join(workspace, 'dist/shell');
  const manifest = JSON.parse(readFileSync(join(shell, '.vite/manifest.json'), 'utf8'));
  return statSync(join(shell, `${manifest['index.html'].file}.br`)).size;
}

test('a generated domain edits only the apps’ lists, and passes its checks and its journeys', () => {
  test.setTimeout(900_000);
  const copy = copyWorkspace();
  // This run's own Nx must not take the copy's for a part of it.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !name.startsWith('NX_')),
  );
  const run = (command) => {
    const { status, stdout, stderr } = spawnSync(command, {
      cwd: copy,
      env,
      shell: true,
      encoding: 'utf8',
    });
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  };
  try {
    run('git init --quiet && git add --all');
    run('npx nx generate @krapao/tools:domain gift-notes --no-install');
    expect(run('git status --porcelain | grep -v "^A "').split('\n').sort()).toEqual([
      '',
      '?? libs/gift-notes/',
      'AM apps/api/src/modules.ts',
      'AM apps/console/src/domains.ts',
      'AM apps/shell/src/domains.ts',
    ]);
    symlinkSync('../../libs/gift-notes', join(copy, 'node_modules/@krapao/gift-notes'));
    run('npx nx run-many --targets lint,typecheck,test,e2e --projects gift-notes');
    const added = firstBundleBytes(copy) - firstBundleBytes(WORKSPACE);
    console.log(`A new domain adds ${added} bytes to the first bundle`);
    expect(added).toBeLessThan(500);
  } finally {
    rmSync(copy, { recursive: true });
  }
});
