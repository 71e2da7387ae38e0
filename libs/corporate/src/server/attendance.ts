import type { Queryable, Tx } from '@krapao/db';
import { beforeCursor, handle, PHONE_PAGE, toPage, type Handler } from '@krapao/http';
import { fullName, lockMember, memberProfile, membersView } from '@krapao/member/server';
import type { Page, ParsedInput } from '@krapao/protocol';
import { bangkokDay } from '@krapao/thai';
import { and, desc, eq } from 'drizzle-orm';
import {
  checkInOrOut,
  corporateErrors,
  getShift,
  listChecks,
  type Check,
  type Shift,
  type Stamp,
} from '../contract';
import { requireLicence } from './licence';
import { checks } from './schema';
import { inTeamOf, requireSeat, type Seat } from './seats';

/** A shift may pass midnight, and one that was left open does not stop the next day's. */
async function readShift(db: Queryable, { person }: Seat): Promise<Shift> {
  const [last] = await db
    .select()
    .from(checks)
    .where(and(eq(checks.memberId, person.memberId), eq(checks.corpId, person.corpId)))
    .orderBy(desc(checks.id))
    .limit(1);
  if (last?.direction !== 'in') return { since: null, mayCheckIn: true };
  return { since: last.at.toISOString(), mayCheckIn: bangkokDay(last.at) < bangkokDay(db.now()) };
}

export async function recordCheck(tx: Tx, memberId: string, stamp: Stamp): Promise<void> {
  await lockMember(tx, memberId);
  const seat = await requireSeat(tx, memberId);
  const { since, mayCheckIn } = await readShift(tx, seat);
  if (stamp.direction === 'in') {
    requireLicence(tx, seat.corporate);
    if (!mayCheckIn) throw corporateErrors.refusal('already_in');
  } else if (!since) throw corporateErrors.refusal('not_in');
  await tx.insert(checks).values({ ...stamp, memberId, corpId: seat.corporate.id, at: tx.now() });
}

async function readChecks(
  db: Queryable,
  memberId: string,
  { of, cursor }: ParsedInput<typeof listChecks>,
): Promise<Page<Check>> {
  const { person } = await requireSeat(db, memberId);
  const rows = await db
    .select({ check: checks, member: memberProfile })
    .from(checks)
    .innerJoin(membersView, eq(membersView.id, checks.memberId))
    .where(
      and(
        eq(checks.corpId, person.corpId),
        of === 'mine' ? eq(checks.memberId, memberId) : inTeamOf(db, person, checks.memberId),
        beforeCursor(checks.id, cursor),
      ),
    )
    .orderBy(desc(checks.id))
    .limit(PHONE_PAGE + 1);
  const items = rows.map(({ check, member }) => {
    const { id, direction, latitude, longitude, accuracyMetres } = check;
    const at = check.at.toISOString();
    return { id, direction, latitude, longitude, accuracyMetres, at, name: fullName(member) };
  });
  return toPage(items, PHONE_PAGE, ({ id }) => id);
}

export const attendanceCalls: Handler[] = [
  handle(getShift, async ({ db, caller }) => readShift(db, await requireSeat(db, caller.memberId))),
  handle(checkInOrOut, async ({ db, caller, input }) => {
    await db.transaction((tx) => recordCheck(tx, caller.memberId, input));
    return {};
  }),
  handle(listChecks, ({ db, caller, input }) => readChecks(db, caller.memberId, input)),
];
