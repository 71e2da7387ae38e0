import type { Tx } from '@krapao/db';
import {
  endSessions,
  type Hashed,
  hasPassword,
  lockMember,
  notifyMember,
  recordSecurityEvent,
  requireActive,
  setPin,
  startCoolingOff,
} from '@krapao/member/server';
import { dateTimeText } from '@krapao/texts';
import { authErrors } from '../../contract';
import { notice } from '../notices';
import type { Person } from '../owner';
import { requireStrongPin } from '../strength';
import { cancelPinResets, lastStep } from './progress';

/** A guest must have passed the OTP and then the birthdate. With a session, the OTP is enough. */
export async function resetPin(
  tx: Tx,
  caller: Person,
  { memberId, pinCode }: { memberId: string; pinCode: string },
  hashed: Hashed,
): Promise<void> {
  const member = await lockMember(tx, memberId);
  requireActive(member);
  const sessionId = caller.kind === 'member' ? caller.sessionId : undefined;
  const passed = await lastStep(tx, caller, memberId);
  if (!passed || (passed === 'otp' && !sessionId)) throw authErrors.refusal('step_out_of_order');
  requireStrongPin(pinCode);

  await setPin(tx, memberId, hashed);
  await cancelPinResets(tx, memberId);
  await endSessions(tx, memberId, { except: sessionId });
  // Whoever holds the phone could now set a missing password, so that one would prove nothing.
  await startCoolingOff(tx, memberId, (await hasPassword(tx, memberId)) ? 'password' : 'review');
  await recordSecurityEvent(tx, memberId, 'pin_reset');
  await notifyMember(tx, member, notice('pinReset', { time: dateTimeText(tx.now()) }));
}
