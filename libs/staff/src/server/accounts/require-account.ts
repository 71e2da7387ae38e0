import type { Queryable } from '@krapao/db';
import { commonErrors } from '@krapao/protocol';
import { eq } from 'drizzle-orm';
import { accounts } from '../schema';
import type { Account } from './create-account';

export async function requireAccount(db: Queryable, staffId: string): Promise<Account> {
  const [account] = await db.select().from(accounts).where(eq(accounts.id, staffId));
  if (!account) throw commonErrors.refusal('not_found');
  return account;
}
