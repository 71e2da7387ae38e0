import type { Queryable, Tx } from '@krapao/db';
import { defineSetting, readSetting } from '@krapao/settings';
import { addMs, DAY_MS } from '@krapao/thai';
import { eq, gt } from 'drizzle-orm';
import { memberErrors, type CoolingOff } from '../../contract';
import { lockMember, type Member } from '../read-member';
import { members } from '../schema';
import { t } from '../texts';

export const coolingOffLimit = defineSetting({
  key: 'member.coolingOffLimit',
  kind: 'hundredths',
  label: t('settings.coolingOffLimit'),
  initial: 500_000,
  range: [0, 5_000_000],
});

type Needs = Member['coolingOffNeeds'];

/** It ends once a day has passed and the member has shown what a phone and an ID card do not give. */
export function isCoolingOff({ coolingOffUntil, coolingOffNeeds }: Member, now: Date): boolean {
  return coolingOffNeeds !== null || (coolingOffUntil !== null && coolingOffUntil > now);
}

export function refuseDuringCoolingOff(member: Member, now: Date): void {
  if (isCoolingOff(member, now)) throw memberErrors.refusal('cooling_off');
}

export async function readCoolingOff(db: Queryable, member: Member): Promise<CoolingOff> {
  if (!isCoolingOff(member, db.now())) return null;
  const { coolingOffUntil: until, coolingOffNeeds: needs, coolingOffSpent } = member;
  return {
    until: until && until > db.now() ? until.toISOString() : null,
    needs,
    leftSatang: Math.max(0, (await readSetting(db, coolingOffLimit)) - coolingOffSpent),
  };
}

/**
 * After a PIN reset or a move to another LINE account. `needs` is null where the deed itself was
 * proof. Doing it again gives no new allowance, and never asks for less than before.
 */
export async function startCoolingOff(tx: Tx, memberId: string, needs: Needs): Promise<void> {
  const member = await lockMember(tx, memberId);
  const before = member.coolingOffNeeds;
  await tx
    .update(members)
    .set({
      coolingOffUntil: addMs(tx.now(), DAY_MS),
      coolingOffSpent: isCoolingOff(member, tx.now()) ? member.coolingOffSpent : 0,
      coolingOffNeeds: before === 'review' ? before : (needs ?? before),
    })
    .where(eq(members.id, memberId));
}

/**
 * Counts what the member showed `at` a time, if that was after their cooling-off began. `review` is
 * the word of an officer or of support.
 */
export async function acceptProof(
  tx: Tx,
  memberId: string,
  proof: NonNullable<Needs>,
  at = tx.now(),
): Promise<void> {
  const { coolingOffNeeds: needs, coolingOffUntil: until } = await lockMember(tx, memberId);
  if (!needs || (needs === 'review' && proof === 'password')) return;
  if (until && at < addMs(until, -DAY_MS)) return;
  await tx.update(members).set({ coolingOffNeeds: null }).where(eq(members.id, memberId));
}

export async function skipCoolingOffWaits(db: Queryable): Promise<void> {
  await db
    .update(members)
    .set({ coolingOffUntil: db.now() })
    .where(gt(members.coolingOffUntil, db.now()));
}
