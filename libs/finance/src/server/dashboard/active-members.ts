import type { Tx } from '@krapao/db';
import { CONSOLE_PAGE, cursorParts, toPage } from '@krapao/http';
import { accountsWithRole } from '@krapao/ledger';
import { STAFF_ROLES } from '@krapao/protocol';
import { dateText } from '@krapao/texts';
import { MOVES_BETWEEN, type Stretch } from '../books/moves';
import { type Context, incomeAccounts } from '../context';
import { addDays, daysBetween, startOf } from '../days';
import { t } from '../texts';
import type { Figure } from './figure';

/** Whoever paid or sent from their own account, or paid by an outside source. A corporate is no member. */
const ADD_DAYS = `
  with moves as (${MOVES_BETWEEN})
  insert into finance.active_days (member_id, day)
  select from_owner, day from moves
   where from_owner ~ '^[0-9]{13}$' and (to_owner <> from_owner or (not to_owned and to_name = any($3)))
  union
  select p.member_id, day from moves
    join ledger.journals_view j on j.id = journal_id
    join payments.payments_view p on p.id = substr(j.source, 9)
   where not from_owned and from_name = any($4)
  on conflict do nothing returning member_id as "memberId", to_char(day, 'YYYY-MM-DD') as day`;

/** An entry may be dated before another that is already counted, so the later days are linked again too. */
const RELINK = `
  with linked as materialized (
    select a.member_id, a.day, a.previous_day as was,
           coalesce((select max(day) from finance.active_days p where p.member_id = a.member_id and p.day < a.day), '-infinity') as previous
      from (select id, min(day) as day from unnest($1::text[], $2::date[]) fresh (id, day) group by id) fresh,
           lateral (select * from finance.active_days where member_id = fresh.id and day >= fresh.day offset 0) a),
  stored as (
    insert into finance.active_days select member_id, day, previous from linked where was is distinct from previous
    on conflict (member_id, day) do update set previous_day = excluded.previous_day)
  insert into finance.active_counts as old
  select linked.day, link.previous_day, sum(change)
    from linked, lateral (values (previous, 1), (was, -1)) link (previous_day, change)
   where was is distinct from previous and link.previous_day is not null group by 1, 2
  on conflict (day, previous_day) do update set members = old.members + excluded.members`;

export async function addActiveMembers(
  tx: Tx,
  context: Context,
  { after, through }: Stretch,
): Promise<void> {
  const takers = [...incomeAccounts(context), ...accountsWithRole('exchange', 'payouts')];
  const fresh = await tx.query<{ memberId: string; day: string }>(ADD_DAYS, [
    after,
    through,
    takers,
    accountsWithRole('bank', 'acquirer'),
  ]);
  if (fresh.length > 0)
    await tx.query(RELINK, [fresh.map(({ memberId }) => memberId), fresh.map(({ day }) => day)]);
}

const COUNT = `
  select (select coalesce(sum(members), 0) from finance.active_counts
           where day between span.first and span.last and previous_day < span.first)::bigint as members
    from unnest($1::date[], $2::date[]) with ordinality span (first, last, position) order by position`;

const LIST = `
  select member_id as id, to_char(day, 'YYYY-MM-DD') as day from finance.active_days
   where day between $1 and $2 and previous_day < $1 and (day, member_id) > ($3::date, $4)
   order by active_days.day, member_id limit ${CONSOLE_PAGE + 1}`;

export const activeMembers: Figure = {
  key: 'active',
  group: 'members',
  label: t('figures.active'),
  unit: 'count',
  roles: STAFF_ROLES,
  async over(tx, spans) {
    const counts = await tx.query<{ members: number }>(COUNT, [
      spans.map(({ from }) => from),
      spans.map(({ to }) => to),
    ]);
    return counts.map(({ members }) => members);
  },
  async rows(tx, { from, to }, cursor) {
    const [days = 0, lastId = ''] = cursor ? cursorParts(cursor, /^(\d{1,5}) (\d{13})$/) : [];
    const found = await tx.query<{ id: string; day: string }>(LIST, [
      from,
      to,
      addDays(from, Number(days)),
      lastId,
    ]);
    const { items, nextCursor } = toPage(
      found,
      CONSOLE_PAGE,
      ({ id, day }) => `${daysBetween(from, day)} ${id}`,
    );
    return {
      nextCursor,
      items: items.map(({ id, day }) => ({
        id,
        at: null,
        title: t('figures.firstActive', { day: dateText(startOf(day)) }),
        reference: id,
        link: `/members/${id}`,
        value: 1,
      })),
    };
  },
};
