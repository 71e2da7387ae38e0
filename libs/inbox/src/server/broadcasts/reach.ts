import { onlyRow, type Queryable } from '@krapao/db';
import { allowsMarketingSql } from '@krapao/member/server';
import type { Language } from '@krapao/protocol';
import type { Bind, Context } from '../context';
import type { Broadcast } from '../schema';

export interface Reachable {
  id: string;
  lineUserId: string;
  language: Language;
}

/** Runs a statement about the members `m`, made from two conditions: in the audience, and may be sent to. */
async function ask<Row>(
  db: Queryable,
  { audiences }: Context,
  audienceId: number | null,
  statement: (parts: { isIn: string; isReachable: string; bind: Bind }) => string,
): Promise<Row[]> {
  const values: unknown[] = [];
  const bind: Bind = (value, type) => `$${values.push(value)}::${type}`;
  const isIn =
    audienceId === null
      ? `m.status = 'active'`
      : ((await audiences?.test(db, audienceId, bind)) ?? 'false');
  const isReachable = `m.line_user_id is not null and ${await allowsMarketingSql(db)}
    and coalesce((select is_following from inbox.followers where line_user_id = m.line_user_id), true)`;
  return db.query<Row>(statement({ isIn, isReachable, bind }), values);
}

/** It reads every member. */
export async function countReach(
  db: Queryable,
  context: Context,
  { audienceId }: Broadcast,
): Promise<{ members: number; reachable: number }> {
  return onlyRow(
    await ask(
      db,
      context,
      audienceId,
      ({ isIn, isReachable }) =>
        `select count(*)::int as members, count(*) filter (where ${isReachable})::int as reachable
       from member.members_view m where ${isIn}`,
    ),
  );
}

/** Those of these members who are in the audience, have LINE, have not blocked us, and consent now. */
export function reachableAmong(
  db: Queryable,
  context: Context,
  audienceId: number | null,
  memberIds: string[],
): Promise<Reachable[]> {
  return ask(
    db,
    context,
    audienceId,
    ({ isIn, isReachable, bind }) =>
      `select m.id, m.line_user_id as "lineUserId", m.language from member.members_view m
     where m.id = any(${bind(memberIds, 'text[]')}) and ${isIn} and ${isReachable} order by m.id`,
  );
}
