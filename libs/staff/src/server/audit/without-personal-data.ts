import type { Tx } from '@krapao/db';
import { parseCitizenId, parseMobile } from '@krapao/thai';
import { memberDirectory, memberIdsIn } from '../member-directory';

const HIDDEN = '•••';
const EMAIL = /[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g;
const NUMBER = /\+?[\d๐-๙](?:[ -]?[\d๐-๙]){8,12}/g;
// A shorter name would be found inside ordinary Thai words.
const SHORTEST_NAME = 3;

/** The details that staff type freely. */
const TYPED = ['reason', 'note', 'rejection', 'proof'];

function hide(text: string, names: string[], memberIds: string[]): string {
  const isPersonal = (number: string): boolean =>
    !memberIds.includes(number) && Boolean(parseMobile(number) ?? parseCitizenId(number));
  let rest = text
    .replace(EMAIL, HIDDEN)
    .replace(NUMBER, (number) => (isPersonal(number) ? HIDDEN : number));
  for (const name of names) {
    const literal = name.replace(/[^\p{L}\p{M}]/gu, '.');
    rest = rest.replace(new RegExp(`(?<![a-z])${literal}(?![a-z])`, 'gi'), HIDDEN);
  }
  return rest;
}

/** An entry outlives its member's deletion, so a reason loses their name, and any mobile, id or email. */
export async function withoutPersonalData(
  tx: Tx,
  subject: string,
  details: Record<string, unknown>,
): Promise<Record<string, unknown>> {
  const typed = TYPED.filter((key) => typeof details[key] === 'string');
  if (typed.length === 0) return details;
  const memberIds = memberIdsIn(subject, String(details.memberId));
  const names = [...(await memberDirectory(tx).namesOf(tx, memberIds)).values()]
    .flatMap(({ th, en }) => `${th} ${en}`.split(' '))
    .filter((name) => name.length >= SHORTEST_NAME);
  const hidden = typed.map((key) => [key, hide(String(details[key]), names, memberIds)]);
  return { ...details, ...Object.fromEntries(hidden) };
}
