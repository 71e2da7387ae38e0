import type { ImportProblem } from '@krapao/csv';
import type { Tx } from '@krapao/db';
import { MAX_FRIENDS } from '@krapao/member/contract';
import { lockMembersByMobile } from '@krapao/member/server';
import { causes } from './causes';
import type { Person } from './read-people';
import { batchesOf } from './import-plan';

export interface Recommender {
  memberId?: string;
}

const FRIENDS = `select recommender_id as id, count(*) as friends from member.members_view
  where recommender_id = any($1) group by 1`;

/** Those whose chain of recommenders within the file never ends. */
function inCircles(people: Map<string, Person>): Person[] {
  const endless = new Map<Person, boolean>();
  for (const start of people.values()) {
    const path = new Set<Person>();
    let next: Person | undefined = start;
    for (
      ;
      next && !endless.has(next) && !path.has(next);
      next = people.get(next.recommender ?? '')
    ) {
      path.add(next);
    }
    const verdict = next !== undefined && (endless.get(next) ?? true);
    for (const person of path) endless.set(person, verdict);
  }
  return [...endless].flatMap(([person, verdict]) => (verdict ? person : []));
}

/** Gives each recommender by mobile, whether in the file or a member already. */
export async function checkRecommenders(
  tx: Tx,
  added: Person[],
  problems: ImportProblem[],
): Promise<Map<string, Recommender>> {
  const inFile = new Map(added.map((person) => [person.mobile, person]));
  const recommenders = new Map<string, Recommender>(inFile);
  const friends = new Map<string, number>();
  const others = new Set(
    added.flatMap(({ recommender }) => recommender ?? []).filter((one) => !inFile.has(one)),
  );
  for (const mobiles of batchesOf([...others])) {
    // Locked, so that a registration beside the import cannot take the last place too.
    const found = await lockMembersByMobile(tx, mobiles);
    const counts = await tx.query<{ id: string; friends: number }>(FRIENDS, [
      found.map(({ id }) => id),
    ]);
    const countOf = new Map(counts.map((one) => [one.id, one.friends]));
    for (const { id, mobile } of found) {
      recommenders.set(mobile, { memberId: id });
      friends.set(mobile, countOf.get(id) ?? 0);
    }
  }

  for (const { row, recommender } of added) {
    if (!recommender) continue;
    const count = (friends.get(recommender) ?? 0) + 1;
    friends.set(recommender, count);
    if (!recommenders.has(recommender)) problems.push({ row, cause: causes.noRecommender });
    else if (count > MAX_FRIENDS) problems.push({ row, cause: causes.tooManyFriends });
  }
  for (const { row } of inCircles(inFile)) problems.push({ row, cause: causes.circle });
  return recommenders;
}
