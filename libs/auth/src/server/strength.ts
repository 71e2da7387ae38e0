import { isWeakPin, memberErrors, passwordRules } from '@krapao/member/contract';
import { authErrors } from '../contract';

export function requireStrongPin(pin: string): void {
  if (isWeakPin(pin)) throw authErrors.refusal('pin_too_weak');
}

/** `setPassword` checks too, but by then an OTP may have been used up. */
export function requireStrongPassword(password: string): void {
  if (Object.values(passwordRules(password)).includes(false))
    throw memberErrors.refusal('password_weak');
}
