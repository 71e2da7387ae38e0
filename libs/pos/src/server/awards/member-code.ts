import type { Keys } from '@krapao/keys';
import type { CallOutput } from '@krapao/protocol';
import type { getMemberCode } from '../../contract/awards';
import { MEMBER_CODE_PREFIX } from '../../contract/awards';

const PURPOSE = 'member-code';
const LIFE_SECONDS = 120;

/** Encrypted, so that a store learns no member id from it. Nothing is stored. */
export function issueMemberCode(
  keys: Keys,
  memberId: string,
  now: Date,
): CallOutput<typeof getMemberCode> {
  const sealed = keys.encrypt(PURPOSE, `${memberId} ${Number(now) + LIFE_SECONDS * 1000}`);
  return { code: MEMBER_CODE_PREFIX + sealed, seconds: LIFE_SECONDS };
}

/** Gives its member's id, unless it is not ours or has expired. */
export function readMemberCode(keys: Keys, code: string, now: Date): string | undefined {
  try {
    const [memberId, until] = keys
      .decrypt(PURPOSE, code.slice(MEMBER_CODE_PREFIX.length))
      .split(' ');
    return Number(now) < Number(until) ? memberId : undefined;
  } catch {
    return undefined;
  }
}
