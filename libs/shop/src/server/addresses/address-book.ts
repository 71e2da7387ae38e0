import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { lockMember, requireActive } from '@krapao/member/server';
import { and, desc, eq, sql, type SQL } from 'drizzle-orm';
import {
  shopErrors,
  type AddressBook,
  type AddressKind,
  type Recipient,
  type Taxpayer,
} from '../../contract';
import { addresses } from '../schema';
import { seal, unseal } from '../sealing';

const MAX_ADDRESSES = 20;

type Entry<Party> = Party & { id: number; label: string; isDefault: boolean };

const ofKind = (memberId: string, kind: AddressKind): SQL | undefined =>
  and(eq(addresses.memberId, memberId), eq(addresses.kind, kind));

/** Where none is marked as the default, the newest is. */
export async function readAddressBook(
  db: Queryable,
  keys: Keys,
  memberId: string,
): Promise<AddressBook> {
  const rows = await db
    .select()
    .from(addresses)
    .where(eq(addresses.memberId, memberId))
    .orderBy(desc(addresses.isDefault), desc(addresses.id));
  const entries = <Party>(kind: AddressKind): Entry<Party>[] =>
    rows
      .filter((row) => row.kind === kind)
      .map(({ id, label, sealed }, index) => ({
        ...unseal<Party>(keys, sealed),
        id,
        label,
        isDefault: index === 0,
      }));
  return { ship: entries<Recipient>('ship'), invoice: entries<Taxpayer>('invoice') };
}

export async function saveAddress(
  tx: Tx,
  keys: Keys,
  { memberId, kind }: { memberId: string; kind: AddressKind },
  {
    id,
    label,
    isDefault,
    ...party
  }: (Recipient | Taxpayer) & { id?: number; label: string; isDefault: boolean },
): Promise<{ id: number }> {
  requireActive(await lockMember(tx, memberId));
  const own = ofKind(memberId, kind);
  const ids = (await tx.select({ id: addresses.id }).from(addresses).where(own)).map(
    (row) => row.id,
  );
  if (id && !ids.includes(id)) throw shopErrors.refusal('address_not_found');
  if (!id && ids.length >= MAX_ADDRESSES)
    throw shopErrors.refusal('too_many_addresses', { max: MAX_ADDRESSES });

  const row = {
    memberId,
    kind,
    label,
    isDefault: isDefault || ids.length === 0,
    sealed: seal(keys, party),
  };
  const saved = onlyRow(
    id
      ? await tx.update(addresses).set(row).where(eq(addresses.id, id)).returning()
      : await tx.insert(addresses).values(row).returning(),
  );
  if (isDefault)
    await tx
      .update(addresses)
      .set({ isDefault: sql`id = ${saved.id}` })
      .where(own);
  return { id: saved.id };
}
