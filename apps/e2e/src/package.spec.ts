import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { balanceOf, logInByWire, sendOneBaht, startDemo, WORKSPACE } from '@krapao/journey';

const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

test('the packed command runs the demo and moves money, with its dependencies alone', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'krapao-pack-'));
  const installed = join(folder, 'package');
  const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8' });
  try {
    // It is built already.
    const [packed] = JSON.parse(run('npm', 'pack', WORKSPACE, '--ignore-scripts', '--json'));
    run('tar', 'xzf', packed.filename);
    const tops = new Set(packed.files.map(({ path }) => path.split('/')[0]));
    expect([...tops].sort()).toEqual([
      'CHANGELOG.md',
      'README.md',
      'deploy',
      'dist',
      'docs',
      'package.json',
    ]);

    // Links stand in for an install, which would need the network.
    const { bin, dependencies, version } = readJson(installed, 'package.json');
    for (const name of Object.keys(dependencies)) {
      const link = join(installed, 'node_modules', name);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(join(WORKSPACE, 'node_modules', name), link);
    }
    const program = join(installed, bin.krapao);
    expect(run(process.execPath, program, '--version')).toBe(`${version}\n`);

    const demo = await startDemo({}, 'demo', program);
    try {
      const token = await logInByWire(demo.url);
      const before = await balanceOf(demo.url, token);
      await sendOneBaht(demo.url, { token });
      expect(await balanceOf(demo.url, token)).toBe(before - 100);
      for (const path of ['/', '/console/']) {
        const [script] = /\/liff\/[^"]+\.js/.exec(await (await fetch(demo.url + path)).text());
        expect((await fetch(demo.url + script)).status).toBe(200);
      }
    } finally {
      await demo.dispose();
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test('no runtime package relies on an override, which an install of ours would ignore', () => {
  const overridden = Object.keys(readJson(WORKSPACE, 'package.json').overrides);
  const runtime = Object.entries(readJson(WORKSPACE, 'package-lock.json').packages)
    .filter(([, { dev }]) => !dev)
    .map(([path]) => path.split('node_modules/').at(-1));
  expect(runtime).toContain('fastify');
  expect(overridden.filter((name) => runtime.includes(name))).toEqual([]);
});
