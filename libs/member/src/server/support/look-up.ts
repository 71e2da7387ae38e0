import type { Queryable, Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type { ParsedInput } from '@krapao/protocol';
import { recordAudit } from '@krapao/staff/server';
import { maskMobile } from '@krapao/thai';
import { and, desc, eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import {
  FOUND_MEMBERS_LIMIT,
  type FoundMember,
  type MemberDetails,
  searchMembers,
  supportErrors,
  viewIdentity,
  viewMember,
} from '../../contract/support';
import { readCoolingOff } from '../outflow/cooling-off';
import { revealIdentity } from '../identity';
import { fullName } from '../names';
import { openRecoveriesOf } from '../recovery/rows';
import { members, secrets } from '../schema';
import { readBlock } from '../secrets/secret';
import { membersWithReference } from './finders';
import { isPresent, type PresentMember, readPresent, subjectOf } from './present-member';
import { matchingSearch } from './search';

const isOlderThan = (memberId: string): SQL =>
  sql`(${members.registeredAt}, ${members.id}) <
    (select m.registered_at, m.id from member.members m where m.id = ${memberId})`;

function summaryOf(member: PresentMember): FoundMember {
  const { id, status, tier } = member;
  const registeredAt = member.registeredAt.toISOString();
  return {
    id,
    status,
    tier,
    registeredAt,
    name: fullName(member),
    mobile: maskMobile(member.mobile),
  };
}

async function stateOf(
  db: Queryable,
  memberId: string,
  kind: string,
): Promise<MemberDetails['pin']> {
  const stored = await db.$count(
    secrets,
    and(eq(secrets.memberId, memberId), eq(secrets.kind, kind)),
  );
  if (stored === 0) return 'none';
  return (await readBlock(db, memberId, kind)) ? 'blocked' : 'set';
}

export async function lookUp(
  tx: Tx,
  keys: Keys,
  { search, status, after }: ParsedInput<typeof searchMembers>,
): Promise<FoundMember[]> {
  const matching = await matchingSearch(tx, keys, search);
  const ids = await membersWithReference(tx, search);
  const found = await tx
    .select()
    .from(members)
    .where(
      and(
        isPresent,
        status && eq(members.status, status),
        after ? isOlderThan(after) : undefined,
        ids.length > 0 ? or(matching, inArray(members.id, ids)) : matching,
      ),
    )
    .orderBy(desc(members.registeredAt), desc(members.id))
    .limit(FOUND_MEMBERS_LIMIT);
  return (found as PresentMember[]).map(summaryOf);
}

export function lookUpCalls(keys: Keys): Handler[] {
  return [
    handle(searchMembers, ({ db, input }) => db.transaction((tx) => lookUp(tx, keys, input))),

    handle(viewMember, async ({ db, caller, input: { memberId } }) => {
      const member = await readPresent(db, memberId);
      // The birthdate and the mobile number are what a PIN reset asks for.
      await db.transaction((tx) =>
        recordAudit(tx, caller, { action: 'member.view', subject: subjectOf(memberId) }),
      );
      return {
        ...member,
        ...summaryOf(member),
        mobile: member.mobile,
        emailVerified: member.emailVerifiedAt !== null,
        pin: await stateOf(db, memberId, 'pin'),
        password: await stateOf(db, memberId, 'password'),
        coolingOff: await readCoolingOff(db, member),
        recoveries: await openRecoveriesOf(db, memberId),
      };
    }),

    handle(viewIdentity, ({ db, caller, input: { memberId } }) =>
      db.transaction(async (tx) => {
        const identity = revealIdentity(keys, await readPresent(tx, memberId));
        if (!identity) throw supportErrors.refusal('no_identity');
        await recordAudit(tx, caller, {
          action: 'member.view-identity',
          subject: subjectOf(memberId),
        });
        return identity;
      }),
    ),
  ];
}
