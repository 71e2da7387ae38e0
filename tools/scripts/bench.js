import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { install, root, run } from './run.js';

const folder = join(root, 'tools/bench');
const known = readdirSync(folder).flatMap((file) => /^(.*)\.ts$/.exec(file)?.[1] ?? []);
const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(`There is no benchmark ${unknown.join(', ')}. There are: ${known.join(', ')}.`);
  process.exit(2);
}

install();
run(
  'nx run-many --target build --projects api,sandbox,shell,console --output-style=static-failures-only',
);
for (const name of asked.length > 0 ? asked : known) {
  const { status } = spawnSync(
    process.execPath,
    ['tools/scripts/run-source.js', join(folder, `${name}.ts`)],
    {
      cwd: root,
      stdio: 'inherit',
    },
  );
  if (status !== 0) process.exitCode = 1;
}
