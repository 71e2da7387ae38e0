import { isWeakPin } from '@krapao/member/contract';
import { authErrors } from '../contract';

export function requireStrongPin(pin: string): void {
  if (isWeakPin(pin)) throw authErrors.refusal('pin_too_weak');
}
