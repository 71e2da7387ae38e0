import type { ImportProblem } from '@krapao/csv';
import type { Tx } from '@krapao/db';
import { MAX_FRIENDS } from '@krapao/member/contract';
import { lockMembersByMobile } from '@krapao/member/server';
import { causes } from './causes';
import { batchesOf } from './import-plan';
import type { Person } from './read-people';
import type { Correction, Link } from './save-members';

/** Someone in the file, who has an id once saved, or a member. */
type Someone = Link['recommender'];

const FRIENDS = `select recommender_id as id, count(*) as friends from member.members_view
  where recommender_id = any($1) group by 1`;

const ANCESTRY = `with recursive line as (
    select id, recommender_id from member.members_view where id = any($1)
    union select m.id, m.recommender_id from member.members_view m join line on m.id = line.recommender_id
  ) select id, recommender_id as "recommenderId" from line where recommender_id is not null`;

const keyOf = ({ memberId, mobile }: Someone): string => memberId ?? `new ${mobile}`;

/** Those whose chain of recommenders never ends. */
function inCircles(recommenderOf: Map<string, string>): Set<string> {
  const endless = new Map<string, boolean>();
  for (const start of recommenderOf.keys()) {
    const path = new Set<string>();
    let next: string | undefined = start;
    for (; next && !endless.has(next) && !path.has(next); next = recommenderOf.get(next))
      path.add(next);
    const verdict = next !== undefined && (endless.get(next) ?? true);
    for (const key of path) endless.set(key, verdict);
  }
  return new Set([...endless].flatMap(([key, verdict]) => (verdict ? key : [])));
}

async function checkPlaces(tx: Tx, links: Link[], problems: ImportProblem[]): Promise<void> {
  const friends = new Map<string, number>();
  const ids = new Set(links.flatMap(({ recommender }) => recommender.memberId ?? []));
  for (const batch of batchesOf([...ids])) {
    const counts = await tx.query<{ id: string; friends: number }>(FRIENDS, [batch]);
    for (const one of counts) friends.set(one.id, one.friends);
  }
  for (const { leaves } of links) {
    if (leaves) friends.set(leaves, (friends.get(leaves) ?? 0) - 1);
  }
  for (const { person, recommender } of links) {
    const count = (friends.get(keyOf(recommender)) ?? 0) + 1;
    friends.set(keyOf(recommender), count);
    if (count > MAX_FRIENDS) problems.push({ row: person.row, cause: causes.tooManyFriends });
  }
}

async function checkCircles(tx: Tx, links: Link[], problems: ImportProblem[]): Promise<void> {
  const recommenderOf = new Map<string, string>();
  // Only a member who is here already can be above one of the recommenders that are.
  if (links.some(({ person }) => person.memberId)) {
    for (const batch of batchesOf(links.flatMap(({ recommender }) => recommender.memberId ?? []))) {
      const above = await tx.query<{ id: string; recommenderId: string }>(ANCESTRY, [batch]);
      for (const { id, recommenderId } of above) recommenderOf.set(id, recommenderId);
    }
  }
  for (const { person, recommender } of links) recommenderOf.set(keyOf(person), keyOf(recommender));
  const endless = inCircles(recommenderOf);
  for (const { person } of links) {
    if (endless.has(keyOf(person))) problems.push({ row: person.row, cause: causes.circle });
  }
}

/** Gives the links to make, each to someone in the file or to a member. */
export async function checkRecommenders(
  tx: Tx,
  { added, corrected }: { added: Person[]; corrected: Correction[] },
  problems: ImportProblem[],
): Promise<Link[]> {
  const everyone: (Person | Correction)[] = [...added, ...corrected];
  const byMobile = new Map<string, Someone>(everyone.map((person) => [person.mobile, person]));
  const named = new Set(everyone.flatMap(({ recommender }) => recommender ?? []));
  const members = [...named].filter((one) => !byMobile.has(one) || byMobile.get(one)?.memberId);
  for (const mobiles of batchesOf(members)) {
    // Locked, so that a registration beside the import cannot take the last place too.
    for (const { id, mobile } of await lockMembersByMobile(tx, mobiles))
      byMobile.set(mobile, { memberId: id, mobile });
  }

  const links: Link[] = [];
  for (const person of everyone) {
    const before = 'before' in person ? person.before : undefined;
    if (!person.recommender || person.recommender === before?.recommenderMobile) continue;
    const recommender = byMobile.get(person.recommender);
    if (recommender) links.push({ person, recommender, leaves: before?.recommenderId });
    else problems.push({ row: person.row, cause: causes.noRecommender });
  }
  await checkPlaces(tx, links, problems);
  await checkCircles(tx, links, problems);
  return links;
}
