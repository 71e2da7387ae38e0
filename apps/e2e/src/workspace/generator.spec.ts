import { execFileSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { WORKSPACE } from '../support/demo';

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

test('a generated domain is wired in, and passes the type check and its own test', () => {
  test.setTimeout(400_000);
  const copy = copyWorkspace();
  // A Vite build in an earlier spec leaves NODE_ENV at production, under which Vitest cannot run.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(NX_|NODE_ENV$)/.test(name)),
  );
  const run = (command) => {
    const { status, stdout, stderr } = spawnSync(`npx ${command}`, {
      cwd: copy,
      env,
      shell: true,
      encoding: 'utf8',
    });
    expect(status, stdout + stderr).toBe(0);
  };
  try {
    run('nx generate @krapao/tools:domain gift-notes --no-install');
    symlinkSync('../../libs/gift-notes', join(copy, 'node_modules/@krapao/gift-notes'));
    run('nx run-many --targets lint,test --projects gift-notes');
    const onlyIt = { extends: './tsconfig.json', include: ['libs/gift-notes', 'libs/**/*.d.ts'] };
    writeFileSync(join(copy, 'only-it.json'), JSON.stringify(onlyIt));
    run('tsc --project only-it.json');
    expect(readFileSync(join(copy, 'apps/shell/src/domains.ts'), 'utf8')).toContain(
      '  giftNotesDomain,',
    );
    expect(readFileSync(join(copy, 'apps/api/src/modules.ts'), 'utf8')).toContain(
      '  giftNotesModule(),',
    );
    expect(readFileSync(join(copy, 'apps/api/src/testing/unowned.ts'), 'utf8')).toContain(
      "  'giftNotes/addNote',",
    );
  } finally {
    rmSync(copy, { recursive: true });
  }
});
