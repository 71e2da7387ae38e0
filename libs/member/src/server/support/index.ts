import type { Handler, Platform } from '@krapao/http';
import { objectionCalls } from '../recovery/objections';
import { lookUpCalls } from './look-up';
import { recoveryCalls } from './recovery';
import { statusCalls } from './status';

export function memberSupportCalls({ keys }: Platform): Handler[] {
  return [...lookUpCalls(keys), ...statusCalls, ...recoveryCalls(keys), ...objectionCalls(keys)];
}
