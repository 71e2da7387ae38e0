import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';

// A journey is chosen by changes to its own library, but passes through others. With this among its
// inputs, Nx replays a result only for the very product that gave it.
const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard', 'apps', 'libs'];
const files = execFileSync('git', listing, { encoding: 'utf8', maxBuffer: 2 ** 26 })
  .split('\0')
  .filter(
    (file) => file.includes('/src/') && !/\.(test|spec)\.tsx?$/.test(file) && existsSync(file),
  );
const hash = createHash('sha256');
for (const file of files.sort()) hash.update(file).update(readFileSync(file));
console.log(hash.digest('hex'));
