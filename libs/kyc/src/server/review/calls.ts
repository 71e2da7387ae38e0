import { CONSOLE_PAGE, handle, type Handler, type Platform, toPage } from '@krapao/http';
import { isAmongFound } from '@krapao/member/server';
import { and, eq } from 'drizzle-orm';
import { claimCase, countWaiting, decideCase, listCases, viewCase } from '../../contract/review';
import { cases } from '../schema';
import { decide, setClaim } from './decide';
import { readQueue } from './queue';
import { showCase } from './view-case';

export function reviewCalls(platform: Platform): Handler[] {
  const { keys } = platform;
  return [
    handle(listCases, async ({ db, caller, input: { status, search, cursor } }) => {
      const found = search ? await isAmongFound(db, keys, search) : undefined;
      const matching = and(status && eq(cases.status, status), found);
      const items = await readQueue(db, caller, matching, { cursor, isSearch: Boolean(search) });
      return toPage(items, CONSOLE_PAGE, ({ position }) => position);
    }),
    handle(countWaiting, async ({ db }) => ({
      count: await db.$count(cases, eq(cases.status, 'pending')),
    })),
    handle(viewCase, ({ db, caller, input }) =>
      db.transaction((tx) => showCase(tx, keys, caller, input)),
    ),
    handle(claimCase, async ({ db, caller, input: { memberId, claimed } }) => {
      await db.transaction((tx) => setClaim(tx, caller, memberId, claimed));
      return {};
    }),
    handle(decideCase, async ({ db, caller, input }) => {
      await db.transaction((tx) => decide(tx, platform, caller, input));
      return {};
    }),
  ];
}
