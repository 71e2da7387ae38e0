import { onlyRow, type Tx } from '@krapao/db';
import { randomCode, type Keys, randomDigits } from '@krapao/keys';
import { eq, or } from 'drizzle-orm';
import { type Identity, sealIdentity } from './identity';
import type { Member } from './read-member';
import { members } from './schema';
import { setPassword } from './secrets/password';
import { setPin } from './secrets/pin';
import type { Hashed } from './secrets/secret';

type Generated = 'id' | 'promotionCode' | 'registeredAt';
type Row = typeof members.$inferInsert;

export type NewMember = Omit<Row, Generated> &
  Partial<Pick<Row, Generated>> & { pin: Hashed; password?: Hashed; identity?: Identity };

/** They may be taken. A leading 9 is no citizen id's, so the two cannot be confused. */
export function newMemberNumbers(): { id: string; promotionCode: string } {
  return { id: `9${randomDigits(12)}`, promotionCode: randomCode(6) };
}

async function unusedNumbers(tx: Tx): Promise<{ id: string; promotionCode: string }> {
  const { id, promotionCode } = newMemberNumbers();
  const taken = await tx.$count(
    members,
    or(eq(members.id, id), eq(members.promotionCode, promotionCode)),
  );
  return taken > 0 ? unusedNumbers(tx) : { id, promotionCode };
}

export async function createMember(
  tx: Tx,
  keys: Keys,
  { pin, password, identity, ...given }: NewMember,
): Promise<Member> {
  const values = {
    ...(await unusedNumbers(tx)),
    registeredAt: tx.now(),
    identityProvedAt: given.tier === 'verified' ? tx.now() : null,
    ...given,
    ...(identity && sealIdentity(keys, { ...identity, nationality: given.nationality })),
  };
  const member = onlyRow(await tx.insert(members).values(values).returning());
  await setPin(tx, member.id, pin);
  if (password !== undefined) await setPassword(tx, member.id, password);
  return member;
}
