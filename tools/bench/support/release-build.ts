import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** The `krapao` command of an earlier commit. It is built once, and kept in the user's cache. */
export function commandAt(commit: string): string {
  const cwd = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'krapao', commit);
  const command = join(cwd, 'dist/api/krapao.js');
  if (existsSync(command)) return command;

  console.log(`Building ${commit} in ${cwd}.`);
  mkdirSync(cwd, { recursive: true });
  const input = execFileSync('git', ['archive', commit], { maxBuffer: 2 ** 30 });
  execFileSync('tar', ['-x'], { cwd, input });
  execSync('npm ci --ignore-scripts', { cwd });
  for (const app of ['shell', 'console', 'sandbox', 'api'])
    execSync('npx vite build', { cwd: join(cwd, 'apps', app) });
  return command;
}
