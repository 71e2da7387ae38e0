import type { Db } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import type { ParsedInput } from '@krapao/protocol';
import { and, eq, lt } from 'drizzle-orm';
import { parseUsername, staffErrors, type staffLogin } from '../../contract';
import type { Account } from '../accounts/create-account';
import { recordAudit } from '../audit/record-audit';
import { accounts } from '../schema';
import { recordGuess } from './guesses';
import { isPassword } from './password';
import { startSession } from './sessions';
import { openTotpKey, stepOfCode } from './totp';
import { NO_TRIES_USED, recordFailedTry, spendTry } from './tries';

/** Gives null if the code has been used, or if the account was reset while it was being checked. */
function admit(db: Db, account: Account, totpStep: number): Promise<string | null> {
  return db.transaction(async (tx) => {
    const admitted = await tx
      .update(accounts)
      .set({ ...NO_TRIES_USED, totpStep, lastLoginAt: tx.now() })
      .where(
        and(
          eq(accounts.id, account.id),
          eq(accounts.passwordHash, account.passwordHash ?? ''),
          eq(accounts.disabled, false),
          lt(accounts.totpStep, totpStep),
        ),
      )
      .returning({ id: accounts.id });
    if (admitted.length === 0) return null;
    const subject = `staff:${account.username}`;
    await recordAudit(tx, { staffId: account.id }, { action: 'staff.login', subject });
    return startSession(tx, account.id);
  });
}

export async function logIn(
  db: Db,
  keys: Keys,
  { username, password, code }: ParsedInput<typeof staffLogin>,
): Promise<string> {
  const named = eq(accounts.username, parseUsername(username) ?? '');
  const [account] = await db.select().from(accounts).where(named);
  const knowsPassword = await isPassword(keys, account?.passwordHash, password);
  const step = account ? stepOfCode(openTotpKey(keys, account.totpKey), code, db.now()) : null;
  // Someone with neither factor learns nothing by guessing, and must not cause a lock-out.
  const hasFactor = account && (knowsPassword || (step !== null && step > account.totpStep));
  const charged = hasFactor && (await spendTry(db, named));
  if (charged) {
    const token = knowsPassword && step !== null && (await admit(db, account, step));
    if (token) return token;
    await recordFailedTry(db, charged);
  }
  if (!hasFactor) await recordGuess(db, account);
  throw staffErrors.refusal('login_failed');
}
