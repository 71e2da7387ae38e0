import type { ImportRemark } from '@krapao/csv';
import type { Tx } from '@krapao/db';
import { bangkokDay } from '@krapao/thai';
import { causes } from './causes';
import { describeCorrection, describeKept, differencesOf } from './differences';
import { batchesOf, type Importer, type ImportFile, type ImportPlan } from './import-plan';
import { matchPeople } from './match-people';
import { readPeople, type Person } from './read-people';
import { checkRecommenders } from './recommenders';
import { saveMembers, type Correction } from './save-members';

export async function checkMembers(
  tx: Tx,
  importer: Importer,
  file: ImportFile,
): Promise<ImportPlan> {
  const { people, problems, layout } = await readPeople(importer.keys, file, bangkokDay(tx.now()));
  const added: Person[] = [];
  const registered: Person[] = [];
  const corrected: Correction[] = [];
  const remarks: ImportRemark[] = [];
  const rowOfMember = new Map<string, number>();
  let unchanged = 0;

  for (const batch of batchesOf(people)) {
    for (const [person, match] of await matchPeople(tx, importer.oldPoints, batch)) {
      const { row } = person;
      if (match.kind === 'new') added.push(person);
      else if (match.kind === 'conflict') problems.push({ row, cause: match.cause });
      else if (match.kind === 'registered')
        registered.push({ ...person, memberId: match.memberId });
      else {
        const { member } = match;
        const earlier = rowOfMember.get(member.id);
        if (earlier) problems.push({ row, cause: causes.repeated(earlier) });
        rowOfMember.set(member.id, row);

        const differences = differencesOf(person, member);
        if (differences.length > 0 && member.unclaimed) {
          corrected.push({ ...person, memberId: member.id, before: member });
          remarks.push({ row, kind: 'change', text: describeCorrection(differences) });
          continue;
        }
        unchanged++;
        if (differences.length > 0 && !member.deleted)
          remarks.push({ row, kind: 'kept', text: describeKept(differences) });
      }
    }
  }
  // A row that was refused above would make its friends look like problems too.
  const links =
    problems.length === 0 ? await checkRecommenders(tx, { added, corrected }, problems) : [];
  const receivers = [...added, ...registered];
  const changed = registered.length + corrected.length;
  return {
    report: { added: added.length, changed, unchanged, problems, remarks, layout },
    points: receivers.reduce((sum, { points }) => sum + points, 0),
    richest: receivers.toSorted((a, b) => b.points - a.points)[0],
    corrected: corrected.length,
    save: () => saveMembers(tx, importer, { added, registered, corrected, links }),
  };
}
