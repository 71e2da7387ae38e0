import { urlPathOf, type Access, type Call, type StaffRole } from '@krapao/protocol';
import { describe, expect, test } from 'vitest';
import type { TestServer } from '../boot-server';
import type { WireOptions } from '../wire-client';
import { caseProblems } from './case-problems';
import type { AccessCases, Callers, Outcome, Party } from './cases';
import { observe } from './observe';
import { plainRoutesOf } from './plain-routes';

const NOT_FOUND = /not_found$|^forbidden$/;

function staffWithout(roles: readonly StaffRole[], { staff }: Callers): WireOptions[] {
  return Object.entries(staff ?? {})
    .filter(([role]) => !['admin', ...roles].includes(role))
    .map(([, caller]) => caller);
}

/** Every kind of caller that a call must turn away. */
function outsidersOf({ access, roles = [] }: Call, callers: Callers): WireOptions[] {
  if (access === 'public') return [];
  const { line, member, staff } = callers;
  const wrongKinds = {
    line: [member, staff?.admin],
    'line-or-member': [staff?.admin],
    member: [line, staff?.admin],
    staff: [line, member, ...staffWithout(roles, callers)],
  }[access];
  const nobodies = [{}, { token: 'made-up' }, { idToken: 'made-up' }];
  return [...wrongKinds.filter((caller) => caller !== undefined), ...nobodies];
}

/** The status that a plain route answers this caller with. */
export async function statusOf(
  { url }: TestServer,
  { token }: WireOptions,
  path: string,
  request: RequestInit = {},
): Promise<number> {
  const headers = { authorization: `Bearer ${token}` };
  const response = await fetch(url + urlPathOf(path), { ...request, headers });
  await response.body?.cancel();
  return response.status;
}

/** Tests that nobody reaches what is not theirs through the module called `name`. */
export function describeAccess(name: string, server: TestServer, cases: AccessCases): void {
  const module = server.modules.find((running) => running.name === name);
  if (!module) throw new Error(`The server has no module called ${name}.`);
  const { callers, open = [], beforeLogin = [], roles = [], trespasses = {}, routes = {} } = cases;
  const calls = (module.calls ?? []).map(({ call }) => call);
  const callsOf = (...kinds: Access[]): Call[] =>
    calls.filter(({ access }) => kinds.includes(access));
  const pathsOf = (...kinds: Access[]): string[] => callsOf(...kinds).map(({ path }) => path);
  const tried: string[] = [];

  describe(`access to ${name}`, () => {
    test('only the listed calls are open without a session', () => {
      expect(pathsOf('public').sort()).toEqual(open.toSorted());
      expect(pathsOf('line', 'line-or-member').sort()).toEqual(beforeLogin.toSorted());
    });

    test('each staff call is for the listed roles', () => {
      const listedFor = (path: string): unknown => roles.find(([paths]) => paths.test(path))?.[1];
      expect(callsOf('staff').map((call) => [call.path, call.roles])).toEqual(
        pathsOf('staff').map((path) => [path, listedFor(path)]),
      );
    });

    test.each(calls.filter(({ access }) => access !== 'public'))(
      '$path refuses whoever is not its $access',
      async (call) => {
        for (const outsider of outsidersOf(call, callers)) {
          const { code } = await server.send(call.path, {}, outsider);
          expect(['session_expired', 'id_token_invalid', 'forbidden']).toContain(code);
        }
      },
    );

    test.each(Object.entries(trespasses))('a stranger cannot reach %s', async (_what, setUp) => {
      const { owner, stranger, attempts } = await setUp();
      for (const [path, input, outcome] of attempts) {
        const sentBy = (sender: Party): Promise<Outcome> =>
          observe(server, sender, path, typeof input === 'function' ? input(sender) : input);
        const theirs = await sentBy(stranger);
        const refused = { answer: expect.stringMatching(NOT_FOUND), changed: [] };
        expect.soft(theirs, path).toEqual({ ...refused, ...outcome });
        // Or the ids might be nobody's.
        expect.soft(await sentBy(owner), `${path} for its owner`).not.toEqual(theirs);
        tried.push(path);
      }
    });

    test('every call that takes input has a case', () => {
      expect(caseProblems(calls, cases, tried)).toEqual([]);
    });

    test('every plain route is guarded', async () => {
      const { downloads, imports, others } = await plainRoutesOf(server, module);
      expect(others.sort()).toEqual(Object.keys(routes).sort());
      for (const path of downloads)
        expect(await statusOf(server, callers.member ?? {}, `${path}?token=made-up`)).toBe(410);
      for (const { path, by } of imports) {
        const post = (caller: WireOptions = {}): Promise<number> =>
          statusOf(server, caller, path, { method: 'POST', body: 'a' });
        expect(await post(by === 'member' ? callers.staff?.admin : callers.member), path).toBe(401);
        for (const other of by === 'member' ? [] : staffWithout(by, callers))
          expect(await post(other), path).toBe(403);
      }
    });
  });
}
