import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';

import { TEST_TARGETS } from './nx-targets.js';

function tasksAfterChanging(file) {
  const args = ['nx', 'affected', `--files=${file}`, `--targets=${TEST_TARGETS}`, '--graph=stdout'];
  const printed = execFileSync('npx', args, {
    cwd: join(import.meta.dirname, '..'),
    env: { PATH: process.env.PATH, HOME: process.env.HOME },
    maxBuffer: 2 ** 28,
  });
  return Object.keys(JSON.parse(printed).tasks.tasks).sort();
}

test('a change to a screen runs its domain’s checks and journeys, and no other library’s', () => {
  const tasks = tasksAfterChanging('libs/wallet/src/web/routes.tsx');
  expect(tasks.filter((task) => !/^(api|shell|console|sandbox|tools):/.test(task))).toEqual([
    'e2e:e2e-budget',
    'wallet:e2e',
    'wallet:lint',
    'wallet:test',
    'wallet:typecheck',
  ]);
}, 180_000);

test('a change to a domain’s server also runs the simulation and the upgrade', () => {
  const tasks = tasksAfterChanging('libs/wallet/src/server/index.ts');
  expect(tasks).toEqual(expect.arrayContaining(['e2e:e2e-simulation', 'e2e:e2e-upgrade']));
  for (const spared of ['shop:test', 'shop:e2e', 'e2e:e2e-generator', 'e2e:e2e-package'])
    expect(tasks).not.toContain(spared);
}, 180_000);

test('a change to a journey runs it', () => {
  expect(tasksAfterChanging('libs/shop/e2e/routes.spec.ts')).toContain('shop:e2e');
}, 180_000);
