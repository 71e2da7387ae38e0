import { baseModules } from '@krapao/http';
import { bootServer } from '@krapao/http/testing';
import { lineLoginStandIn } from '@krapao/member/server/stand-in';
import { afterAll, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { createModules } from './modules';

const server = await bootServer({
  modules: (platform) => createModules(platform).filter((module) => !baseModules.includes(module)),
  standIns: [lineLoginStandIn],
});
afterAll(() => server.stop());

const calls = server.modules.flatMap((module) => module.calls ?? []).map(({ call }) => call);
const pathsOf = (some) => some.map(({ path }) => path);

test('every call that changes something says what it makes stale', () => {
  expect(pathsOf(calls.filter(({ readOnly, makesStale }) => !readOnly && !makesStale))).toEqual([]);
});

test('what a call makes stale is a read that is served, or a subject that one follows', () => {
  const reads = calls.filter(({ readOnly }) => readOnly);
  const known = new Set(reads.flatMap(({ path, follows = [] }) => [path, ...follows]));
  const named = calls.flatMap(({ makesStale = [] }) => makesStale.map((it) => it.path ?? it));
  expect(named.filter((name) => !known.has(name))).toEqual([]);
});

test('a member’s read that shows a balance follows money', () => {
  const balances = calls.filter(({ access, readOnly, output }) => {
    const shape = JSON.stringify(z.toJSONSchema(output, { unrepresentable: 'any' }));
    return (
      readOnly &&
      access !== 'staff' &&
      /"(available|balance)(Satang|Hundredths)?":\{"type":"(integer|number)/.test(shape)
    );
  });
  expect(pathsOf(balances)).toContain('wallet/card');
  expect(pathsOf(balances.filter(({ follows }) => !follows?.includes('money')))).toEqual([]);
});
