import { lockName, onlyRow, type Queryable, type Tx } from '@krapao/db';
import type { RefusalDetails } from '@krapao/protocol';
import { readSetting } from '@krapao/settings';
import { addMs, DAY_MS, HOUR_MS, MINUTE_MS, startOfBangkokDay } from '@krapao/thai';
import { and, desc, eq, gt, gte, lt } from 'drizzle-orm';
import { memberErrors } from '../../contract';
import { otps, otpSends } from '../schema';
import { smsSettings } from './sms-budget';

export const RESEND_AFTER_MS = MINUTE_MS;
const PER_HOUR = 5;
const PER_DAY = 10;
const PER_CALLER = 4;

const waitOf = (waitMs: number): RefusalDetails => ({
  retryAfterSeconds: Math.ceil(waitMs / 1000),
  minutes: Math.ceil(waitMs / MINUTE_MS),
});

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

/** So that nobody can text number after number, or use up alone what another's number may get. */
export async function limitNamedSends(tx: Tx, destination: string, namedBy: string): Promise<void> {
  await lockName(tx, `otp-caller:${namedBy}`);
  const today = await tx
    .select({ to: otpSends.destination })
    .from(otpSends)
    .where(and(eq(otpSends.namedBy, namedBy), gte(otpSends.at, startOfBangkokDay(tx.now()))));
  const max = await readSetting(tx, smsSettings.numbersPerCaller);
  if (new Set([destination, ...today.map(({ to }) => to)]).size > max)
    throw memberErrors.refusal('otp_too_many_numbers', { max });
  if (today.filter(({ to }) => to === destination).length >= PER_CALLER) {
    const waitMs = addMs(startOfBangkokDay(tx.now()), DAY_MS).getTime() - tx.now().getTime();
    throw memberErrors.refusal('otp_send_limit', waitOf(waitMs));
  }
}

/** Takes one of a number's sends, whatever it is for, and gives the id by which to hand it back. */
export async function reserveSend(tx: Tx, destination: string, namedBy?: string): Promise<number> {
  await lockName(tx, `otp:${destination}`);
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
    throw memberErrors.refusal(
      waitMs <= RESEND_AFTER_MS + 1000 ? 'otp_too_soon' : 'otp_send_limit',
      waitOf(waitMs),
    );
  }
  return onlyRow(
    await tx.insert(otpSends).values({ destination, namedBy, at: tx.now() }).returning(),
  ).id;
}

export async function releaseSend(db: Queryable, id: number): Promise<void> {
  await db.delete(otpSends).where(eq(otpSends.id, id));
}

export async function pruneOtps(db: Queryable): Promise<void> {
  const dayAgo = addMs(db.now(), -DAY_MS);
  await db.delete(otpSends).where(lt(otpSends.at, dayAgo));
  await db.delete(otps).where(lt(otps.expiresAt, dayAgo));
}
