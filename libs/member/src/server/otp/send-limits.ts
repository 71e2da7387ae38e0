import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import { addMs, DAY_MS, HOUR_MS, MINUTE_MS, startOfBangkokDay } from '@krapao/thai';
import { and, desc, eq, gt, lt } from 'drizzle-orm';
import { memberErrors } from '../../contract';
import { otps, otpSends } from '../schema';

export const RESEND_AFTER_MS = MINUTE_MS;
const PER_HOUR = 5;
const PER_DAY = 10;

/** When the next code may go, given the earlier sends, newest first. */
function nextAllowed(sent: Date[], now: Date): number {
  const today = startOfBangkokDay(now);
  const after = (send: Date | undefined, waitMs: number): number =>
    send ? send.getTime() + waitMs : 0;
  const dayIsSpent = sent.filter((at) => at >= today).length >= PER_DAY;
  return Math.max(
    after(sent[0], RESEND_AFTER_MS),
    after(sent[PER_HOUR - 1], HOUR_MS),
    dayIsSpent ? after(today, DAY_MS) : 0,
  );
}

/** Takes one of a number's sends, whatever it is for, and gives the id by which to hand it back. */
export async function reserveSend(tx: Tx, destination: string): Promise<number> {
  await tx.query('select pg_advisory_xact_lock(hashtext($1))', [`otp:${destination}`]);
  const earlier = await tx
    .select({ at: otpSends.at })
    .from(otpSends)
    .where(and(eq(otpSends.destination, destination), gt(otpSends.at, addMs(tx.now(), -DAY_MS))))
    .orderBy(desc(otpSends.at));
  const waitMs =
    nextAllowed(
      earlier.map(({ at }) => at),
      tx.now(),
    ) - tx.now().getTime();
  if (waitMs > 0) {
    const wait = {
      retryAfterSeconds: Math.ceil(waitMs / 1000),
      minutes: Math.ceil(waitMs / MINUTE_MS),
    };
    throw memberErrors.refusal(
      waitMs <= RESEND_AFTER_MS + 1000 ? 'otp_too_soon' : 'otp_send_limit',
      wait,
    );
  }
  return onlyRow(await tx.insert(otpSends).values({ destination, at: tx.now() }).returning()).id;
}

export async function releaseSend(db: Queryable, id: number): Promise<void> {
  await db.delete(otpSends).where(eq(otpSends.id, id));
}

export async function pruneOtps(db: Queryable): Promise<void> {
  const dayAgo = addMs(db.now(), -DAY_MS);
  await db.delete(otpSends).where(lt(otpSends.at, dayAgo));
  await db.delete(otps).where(lt(otps.expiresAt, dayAgo));
}
