import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { hasPostgres, hasS3 } from '@krapao/testing';
import { expect, test } from '@playwright/test';
import { WORKSPACE } from '@krapao/journey';

test('through kill -9, a database crash and provider faults, every operation is one journal', async () => {
  test.skip(!hasPostgres() || !hasS3(), 'It needs PostgreSQL and rclone.');
  test.setTimeout(600_000);
  const program = ['tools/scripts/run-source.js', 'tools/simulation/src/main.ts'];
  const options = ['--operations', '400', '--seed', process.env.SEED ?? '1'];
  const { stdout } = await promisify(execFile)(process.execPath, [...program, ...options], {
    cwd: WORKSPACE,
    timeout: 570_000,
  });
  expect(stdout).toMatch(/Faults: .*kill -9 [1-9]/);
  expect(stdout).toMatch(/Faults: .*kill -9 between a hold and its send [1-9]/);
  expect(stdout).toMatch(/Faults: .*database crash [1-9]/);
  expect(stdout).toMatch(/\d+ operations and \d+ journals match/);
  expect(stdout).toMatch(/All \d+ of the ledger’s reasons were used/);
  expect(stdout).toContain('The books equal the model, and a missing deposit is found.');
  expect(stdout).toContain('A double posting, planted afterwards, is found.');
});
