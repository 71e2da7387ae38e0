import { spawnSync } from 'node:child_process';
import { install, root, run } from './run.js';

install();
run('nx run-many --target build --projects api,shell,console --output-style=static-failures-only');
const args = ['tools/scripts/run-source.js', 'tools/simulation/src/main.ts'];
const { status } = spawnSync(process.execPath, [...args, ...process.argv.slice(2)], {
  cwd: root,
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
