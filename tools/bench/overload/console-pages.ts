import { execFileSync } from 'node:child_process';
import { readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { report } from '../support/measure';

export async function consolePages(): Promise<void> {
  const file = join(tmpdir(), `krapao-pages-${process.pid}.json`);
  const script = ['tools/scripts/run-source.js', 'apps/api/bench/console-pages.ts'];
  execFileSync(process.execPath, [...script, file, '50000', '500000'], { stdio: 'inherit' });
  const counted = JSON.parse(await readFile(file, 'utf8')) as [string, [number, number]][];
  await rm(file);

  const ranked = counted
    .map(([name, [small, large]]) => ({ name, small, large, ratio: large / Math.max(1, small) }))
    .sort((a, b) => b.ratio - a.ratio);
  console.log(`Pages read at 500,000 members over 50,000, the worst of ${ranked.length}:`);
  for (const { name, small, large, ratio } of ranked.filter(
    (one, place) => place < 5 || one.ratio > 2,
  ))
    report(`  ${name} (${large} and ${small})`, ratio, { atMost: 2 });
}
