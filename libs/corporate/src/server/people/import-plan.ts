import type { ImportProblem } from '@krapao/csv';
import type { Row } from '@krapao/csv-reader';
import { formatHundredths } from '@krapao/thai';
import { isDeepStrictEqual } from 'node:util';
import { MAX_CAP } from '../../contract';
import type { Corporate, Invitation } from '../schema';
import { t } from '../texts';
import type { COLUMNS } from './columns';
import type { Everyone } from './invite';

/** Someone who has not joined has no `memberId`. */
type Terms = Invitation & { memberId?: string };

function termsByMobile({ joined, invited }: Everyone): Map<string, Terms> {
  const mobiles = new Map(joined.map(({ member }) => [member.id, member.mobile]));
  const ofJoined = joined.map(({ person, member: { mobile } }): Terms => {
    const { corpId, memberId, role, cap, supervisorId, awaitedSupervisor } = person;
    const supervisorMobile = awaitedSupervisor ?? mobiles.get(supervisorId ?? '') ?? null;
    return { corpId, memberId, mobile, role, cap, supervisorMobile };
  });
  return new Map([...invited, ...ofJoined].map((terms) => [terms.mobile, terms]));
}

/** An empty cell leaves what is there. */
export function planImport(
  { id: corpId, seats }: Corporate,
  everyone: Everyone,
  rows: Row<typeof COLUMNS>[],
): { added: Terms[]; changed: Terms[]; problems: ImportProblem[] } {
  const all = termsByMobile(everyone);
  const known = new Set([...all.keys(), ...rows.map(({ mobile }) => mobile)]);
  const seen = new Set<string>();
  const added: Terms[] = [];
  const changed: Terms[] = [];
  const problems: ImportProblem[] = [];

  for (const { row, mobile, role, cap, supervisor } of rows) {
    if (seen.has(mobile)) problems.push({ row, cause: t('import.twice') });
    if (cap && cap > MAX_CAP)
      problems.push({ row, cause: t('import.cap', { maxCap: formatHundredths(MAX_CAP) }) });
    if (supervisor === mobile) problems.push({ row, cause: t('import.self') });
    if (supervisor && !known.has(supervisor)) problems.push({ row, cause: t('import.stranger') });
    seen.add(mobile);

    const before = all.get(mobile);
    const after: Terms = {
      ...before,
      corpId,
      mobile,
      role: role ?? before?.role ?? 'user',
      cap: cap ?? before?.cap ?? null,
      supervisorMobile: supervisor ?? before?.supervisorMobile ?? null,
    };
    all.set(mobile, after);
    if (!before) added.push(after);
    else if (!isDeepStrictEqual(before, after)) changed.push(after);
  }

  if (![...all.values()].some(({ memberId, role }) => memberId && role === 'admin')) {
    problems.push({ cause: t('import.noAdmin') });
  }
  if (added.length > 0 && all.size > seats) {
    problems.push({ cause: t('import.seats', { needed: all.size, seats }) });
  }
  return { added, changed, problems };
}
