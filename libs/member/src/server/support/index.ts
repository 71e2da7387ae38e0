import type { Handler, Platform } from '@krapao/http';
import { lookUpCalls } from './look-up';
import { recoveryCalls } from './recovery';
import { statusCalls } from './status';

export function memberSupportCalls({ keys }: Platform): Handler[] {
  return [...lookUpCalls(keys), ...statusCalls, ...recoveryCalls(keys)];
}
