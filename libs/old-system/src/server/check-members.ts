import type { Tx } from '@krapao/db';
import { bangkokDay } from '@krapao/thai';
import { batchesOf, type Importer, type ImportPlan } from './import-plan';
import { matchPeople } from './match-people';
import { readPeople, type Person } from './read-people';
import { checkRecommenders } from './recommenders';
import { saveMembers } from './save-members';

export async function checkMembers(
  tx: Tx,
  importer: Importer,
  bytes: Uint8Array,
): Promise<ImportPlan> {
  const { people, problems } = await readPeople(importer.keys, bytes, bangkokDay(tx.now()));
  const added: Person[] = [];
  const registered: Person[] = [];
  let unchanged = 0;

  for (const batch of batchesOf(people)) {
    for (const [person, match] of await matchPeople(tx, importer.oldPoints, batch)) {
      if (match.kind === 'new') added.push(person);
      else if (match.kind === 'imported') unchanged++;
      else if (match.kind === 'registered')
        registered.push({ ...person, memberId: match.memberId });
      else problems.push({ row: person.row, cause: match.cause });
    }
  }
  // A row that was refused above would make its friends look like problems too.
  const recommenders =
    problems.length === 0 ? await checkRecommenders(tx, added, problems) : new Map();
  const receivers = [...added, ...registered];
  return {
    report: { added: added.length, changed: registered.length, unchanged, problems },
    points: receivers.reduce((sum, { points }) => sum + points, 0),
    richest: receivers.toSorted((a, b) => b.points - a.points)[0],
    save: () => saveMembers(tx, importer, { added, registered, recommenders }),
  };
}
