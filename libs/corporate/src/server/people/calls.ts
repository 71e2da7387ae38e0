import type { Db, Tx } from '@krapao/db';
import {
  handle,
  lookUpLimitOf,
  withinLimit,
  type Handler,
  type MemberCaller,
  type Platform,
} from '@krapao/http';
import { requireMember } from '@krapao/member/server';
import { eq } from 'drizzle-orm';
import * as calls from '../../contract';
import { corporates, invitations, type Corporate } from '../schema';
import { lockAsAdmin, lockSeat } from '../seats';
import { changeDefaultCap, placePerson, remove, unseat } from './change';
import { newCode, requireByCode } from './code';
import { invitationTo, inviteOne } from './invite';
import { joinCorporate, offerOf } from './join';
import { readRoster } from './roster';
import { readStanding } from './standing';

const isWrongGuess = (failure: unknown): boolean =>
  calls.corporateErrors.is(failure, 'invitation_not_found');

async function asAdmin(
  db: Db,
  { memberId }: MemberCaller,
  change: (tx: Tx, corporate: Corporate) => Promise<unknown>,
): Promise<Record<string, never>> {
  await db.transaction(async (tx) => change(tx, await lockAsAdmin(tx, memberId)));
  return {};
}

export function peopleCalls({ keys, publicUrl }: Platform): Handler[] {
  return [
    handle(calls.getStanding, ({ db, caller }) => readStanding(db, caller.memberId)),
    handle(calls.previewCode, async ({ db, caller, input }) => {
      const find = (): Promise<Corporate> => requireByCode(db, keys, input.code);
      return offerOf(db, await withinLimit(db, lookUpLimitOf(caller), find, isWrongGuess));
    }),
    handle(calls.join, async ({ db, caller, input }) => {
      const enter = (): Promise<void> =>
        db.transaction((tx) => joinCorporate(tx, keys, { ...input, memberId: caller.memberId }));
      await withinLimit(db, lookUpLimitOf(caller), enter, isWrongGuess);
      return {};
    }),
    handle(calls.decline, async ({ db, caller, input }) => {
      const { mobile } = await requireMember(db, caller.memberId);
      await db.delete(invitations).where(invitationTo(input.corpId, mobile));
      return {};
    }),
    handle(calls.leave, ({ db, caller }) =>
      db.transaction(async (tx) => {
        const seat = await lockSeat(tx, caller.memberId);
        if (!seat) throw calls.corporateErrors.refusal('not_joined');
        await unseat(tx, seat, 'left');
        return {};
      }),
    ),
    handle(calls.getRoster, ({ db, caller }) => readRoster(db, keys, caller.memberId)),
    handle(calls.invite, ({ db, caller, input: { mobile, corpRole: role, capHundredths: cap } }) =>
      asAdmin(db, caller, (tx, corporate) =>
        inviteOne(tx, publicUrl, corporate, { mobile, role, cap }),
      ),
    ),
    handle(calls.withdrawInvitation, ({ db, caller, input }) =>
      asAdmin(db, caller, (tx, { id }) =>
        tx.delete(invitations).where(invitationTo(id, input.mobile)),
      ),
    ),
    handle(calls.renewCode, ({ db, caller }) =>
      asAdmin(db, caller, (tx, { id }) =>
        tx.update(corporates).set(newCode(keys)).where(eq(corporates.id, id)),
      ),
    ),
    handle(calls.setDefaultCap, ({ db, caller, input }) =>
      asAdmin(db, caller, (tx, corporate) => changeDefaultCap(tx, corporate, input.capHundredths)),
    ),
    handle(calls.updatePerson, ({ db, caller, input }) =>
      asAdmin(db, caller, (tx, corporate) => placePerson(tx, corporate, input)),
    ),
    handle(calls.removePerson, ({ db, caller, input }) =>
      asAdmin(db, caller, (tx, corporate) => remove(tx, corporate, input.personId)),
    ),
  ];
}
