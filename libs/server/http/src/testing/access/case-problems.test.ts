import { nothing } from '@krapao/protocol';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { caseProblems } from './case-problems';

const calls = [
  { path: 'notes/list', access: 'member', input: nothing },
  { path: 'notes/add', access: 'member', input: z.object({ text: z.string() }) },
  { path: 'notes/remove', access: 'member', input: z.object({ noteId: z.int() }) },
];

test('every call that takes input needs a case', () => {
  expect(caseProblems(calls, { withoutIds: ['notes/add'] }, ['notes/remove'])).toEqual([]);
  expect(caseProblems(calls, { withoutIds: ['notes/add'] }, [])).toEqual([
    'notes/remove has no access case',
  ]);
});

test('a call that takes an id cannot pass as one without', () => {
  expect(caseProblems(calls, { withoutIds: ['notes/add', 'notes/remove'] }, [])).toEqual([
    'notes/remove takes an id, so it needs a trespass',
  ]);
});

test('a case does not outlive its call', () => {
  const cases = { withoutIds: ['notes/add'], shared: ['notes/send'] };
  expect(caseProblems(calls, cases, ['notes/remove'])).toEqual([
    'notes/send is listed, but is no member’s call that takes input',
  ]);
});
