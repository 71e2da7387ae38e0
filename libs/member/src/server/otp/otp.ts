import type { Db } from '@krapao/db';
import { withinLimit, type Platform } from '@krapao/http';
import { randomDigits, randomText } from '@krapao/keys';
import type { Language, Refusal } from '@krapao/protocol';
import { addMs, MINUTE_MS } from '@krapao/thai';
import { and, eq, type SQL } from 'drizzle-orm';
import { memberErrors } from '../../contract';
import { otps } from '../schema';
import { codeDeliverer } from './deliver-code';
import { limitNamedSends, releaseSend, RESEND_AFTER_MS, reserveSend } from './send-limits';
import { requireServedCountry, returnSms, spendSms } from './sms-budget';

const LIFETIME_MS = 5 * MINUTE_MS;
const TRIES = 5;
const FAILURES_LAST_MS = 30 * MINUTE_MS;

// Anyone may name any number, so some of its ten a day are left for its member's own recovery.
const NAMED_SENDS = { name: 'named-otps-per-number', max: 6, windowSeconds: 24 * 3600 };

interface Challenge {
  /** A code for one purpose proves nothing for another. */
  purpose: string;
  /** A mobile number or an email address, in its clean form. */
  to: string;
  /** Whoever asked for the code. Nobody else can use it, or use up its tries. */
  owner: string;
  /** The caller chose `to`, as anyone may. Their code and their wrong tries are then theirs alone. */
  named?: true;
}

/** Both run outside any transaction: one calls a provider, and the other must commit a failure. */
export interface Otp {
  send(
    db: Db,
    request: Challenge & { language: Language },
  ): Promise<{ otpRef: string; resendAfterSeconds: number }>;
  verify(db: Db, answer: Challenge & { otpRef: string; code: string }): Promise<void>;
}

type Stored = typeof otps.$inferSelect;

const failuresOf = (otp: Stored, now: Date): number =>
  otp.failuresClearAt && otp.failuresClearAt > now ? otp.failures : 0;

function lockOf(otp: Stored | undefined, now: Date): Refusal | undefined {
  if (!otp?.failuresClearAt || failuresOf(otp, now) < TRIES) return undefined;
  const waitMs = Math.min(otp.failuresClearAt.getTime() - now.getTime(), FAILURES_LAST_MS);
  return memberErrors.refusal('otp_locked', { minutes: Math.ceil(waitMs / MINUTE_MS) });
}

export function createOtp({ env, keys }: Platform): Otp {
  const deliver = codeDeliverer(env);
  const hash = (...parts: string[]): string => keys.hash('otp', parts.join('\n'));
  const keyOf = ({ to, owner, named }: Challenge): string => (named ? hash(to, owner) : hash(to));
  const rowOf = (challenge: Challenge): SQL | undefined =>
    and(eq(otps.purpose, challenge.purpose), eq(otps.destination, keyOf(challenge)));

  const send: Otp['send'] = async (db, request) => {
    const { purpose, to, owner, language, named } = request;
    if (!to) throw memberErrors.refusal('mobile_missing');
    const isSms = !to.includes('@');
    const sendId = await db.transaction(async (tx) => {
      const locked = lockOf((await tx.select().from(otps).where(rowOf(request)))[0], tx.now());
      if (locked) throw locked;
      const namedBy = named && isSms ? hash(owner) : undefined;
      if (namedBy) {
        await requireServedCountry(tx, to);
        await limitNamedSends(tx, hash(to), namedBy);
      }
      const id = await reserveSend(tx, hash(to), namedBy);
      if (isSms) await spendSms(tx, named ? 'named' : 'stored');
      return id;
    });

    const code = randomDigits(6);
    const otpRef = randomText(4, 'ABCDEFGHJKMNPQRSTUVWXYZ');
    await deliver({ to, language, code, otpRef }).catch(async (cause: unknown) => {
      // Our outage costs the member nothing: not a send, and not the code that they already have.
      await releaseSend(db, sendId);
      if (isSms) await returnSms(db);
      throw Object.assign(memberErrors.refusal('otp_send_failed'), { cause });
    });

    const fresh = {
      askedBy: hash(owner),
      codeHash: hash(otpRef, code),
      expiresAt: addMs(db.now(), LIFETIME_MS),
    };
    await db
      .insert(otps)
      .values({ purpose, destination: keyOf(request), ...fresh })
      .onConflictDoUpdate({ target: [otps.purpose, otps.destination], set: fresh });
    return { otpRef, resendAfterSeconds: RESEND_AFTER_MS / 1000 };
  };

  return {
    send: (db, request) =>
      request.named && !request.to.includes('@')
        ? withinLimit(db, [hash(request.to), NAMED_SENDS], () => send(db, request))
        : send(db, request),

    async verify(db, answer) {
      const refusal = await db.transaction(async (tx): Promise<Refusal | undefined> => {
        const [otp] = await tx.select().from(otps).where(rowOf(answer)).for('no key update');
        if (otp?.askedBy !== hash(answer.owner)) return memberErrors.refusal('otp_invalid');
        const locked = lockOf(otp, tx.now());
        if (locked) return locked;
        if (!otp.codeHash || otp.expiresAt <= tx.now()) return memberErrors.refusal('otp_expired');

        const right = otp.codeHash === hash(answer.otpRef, answer.code);
        const failed = {
          failures: failuresOf(otp, tx.now()) + 1,
          failuresClearAt: addMs(tx.now(), FAILURES_LAST_MS),
        };
        await tx
          .update(otps)
          .set(right ? { codeHash: null, failures: 0 } : failed)
          .where(rowOf(answer));
        return right ? undefined : memberErrors.refusal('otp_invalid');
      });
      if (refusal) throw refusal;
    },
  };
}
