import type { Queryable } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { fullName } from '@krapao/member/server';
import { bangkokMonth } from '@krapao/thai';
import type { Roster } from '../../contract';
import { readUsage } from '../pool/usage';
import { requireAdmin } from '../seats';
import { revealCode } from './code';
import { everyoneOf } from './invite';

export async function readRoster(db: Queryable, keys: Keys, adminId: string): Promise<Roster> {
  const corporate = await requireAdmin(db, adminId);
  const { joined, invited } = await everyoneOf(db, corporate.id);
  const usage = await readUsage(db, adminId, bangkokMonth(db.now()));
  const used = new Map(usage.map((use) => [use.memberId, use.amountHundredths]));
  return {
    code: revealCode(keys, corporate),
    seats: corporate.seats,
    defaultCapHundredths: corporate.defaultCap,
    people: joined.map(({ person, member }) => ({
      personId: member.id,
      name: fullName(member),
      corpRole: person.role,
      corpJoinDate: person.joinedAt.toISOString(),
      supervisorId: person.supervisorId,
      capHundredths: person.cap,
      usedHundredths: used.get(member.id) ?? 0,
    })),
    invitations: invited.map(({ mobile, role, cap }) => ({
      mobile,
      corpRole: role,
      capHundredths: cap,
    })),
  };
}
