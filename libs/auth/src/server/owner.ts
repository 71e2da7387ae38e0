import type { LineCaller, MemberCaller } from '@krapao/http';

export type Person = LineCaller | MemberCaller;

/** Whose an OTP or a passed step is. A member's two sessions are two owners. */
export function ownerOf(caller: Person): string {
  return caller.kind === 'member' ? `session:${caller.sessionId}` : `line:${caller.lineUserId}`;
}
