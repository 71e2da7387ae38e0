import type { Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import { NAME_MAX_LENGTH } from '@krapao/member/contract';
import { lockMember, requireActive, updateMember } from '@krapao/member/server';
import { accountErrors, nameFieldsOf, parseName, updateNames, type Names } from '../../contract';

async function rename(tx: Tx, memberId: string, typed: Names): Promise<void> {
  // Under the lock, so that a name cannot change just after an officer has approved it.
  const member = await lockMember(tx, memberId);
  requireActive(member);
  if (member.identityProvedAt) throw accountErrors.refusal('names_verified');

  const isThai = member.nationality === 'TH';
  const names: Partial<Names> = {};
  for (const field of nameFieldsOf(isThai)) {
    const name = parseName(field, typed[field], isThai);
    if (name === null) throw accountErrors.refusal('name_invalid', { field, max: NAME_MAX_LENGTH });
    names[field] = name;
  }
  await updateMember(tx, memberId, names);
}

export const nameCalls: Handler[] = [
  handle(updateNames, async ({ db, caller, input }) => {
    await db.transaction((tx) => rename(tx, caller.memberId, input));
    return {};
  }),
];
