import type { ImportProblem } from '@krapao/csv';
import { cell, type Row } from '@krapao/csv/read';
import { formatHundredths } from '@krapao/thai';
import { isDeepStrictEqual } from 'node:util';
import { MAX_CAP, type CorpRole } from '../../contract';
import type { Corporate, Invitation } from '../schema';
import type { Everyone } from './invite';

export const COLUMNS = {
  mobile: {
    ...cell.mobile,
    headers: ['mobile', 'phone', 'mobile number', 'tel', 'เบอร์มือถือ', 'เบอร์โทร', 'เบอร์โทรศัพท์'],
  },
  role: {
    ...cell.oneOf<CorpRole>([
      ['user', 'user', 'student', 'ผู้ใช้', 'พนักงาน', 'นักเรียน'],
      ['admin', 'admin', 'ผู้ดูแล'],
    ]),
    headers: ['role', 'corpRole', 'บทบาท'],
    optional: true,
  },
  cap: { ...cell.amount, headers: ['cap', 'monthly cap', 'วงเงิน', 'วงเงินต่อเดือน'], optional: true },
  supervisor: {
    ...cell.mobile,
    headers: ['supervisor', 'teacher', 'หัวหน้า', 'หัวหน้างาน', 'ครูที่ปรึกษา'],
    optional: true,
  },
} as const;

const maxCap = formatHundredths(MAX_CAP);
const CAUSES = {
  twice: { th: 'เบอร์นี้ซ้ำกับแถวก่อนหน้า', en: 'An earlier row has this mobile number.' },
  cap: { th: `วงเงินต้องไม่เกิน ${maxCap}`, en: `A cap can be at most ${maxCap}.` },
  self: { th: 'เป็นหัวหน้าของตนเองไม่ได้', en: 'Nobody can supervise themselves.' },
  stranger: {
    th: 'หัวหน้ายังไม่ได้เข้าร่วม ไม่ได้รับเชิญ และไม่อยู่ในไฟล์นี้',
    en: 'The supervisor has not joined, is not invited and is not in this file.',
  },
  noAdmin: { th: 'ไฟล์นี้จะทำให้ไม่เหลือผู้ดูแล', en: 'This file would leave no admin.' },
};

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
    if (seen.has(mobile)) problems.push({ row, cause: CAUSES.twice });
    if (cap && cap > MAX_CAP) problems.push({ row, cause: CAUSES.cap });
    if (supervisor === mobile) problems.push({ row, cause: CAUSES.self });
    if (supervisor && !known.has(supervisor)) problems.push({ row, cause: CAUSES.stranger });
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
    problems.push({ cause: CAUSES.noAdmin });
  }
  if (added.length > 0 && all.size > seats) {
    const th = `ต้องใช้ ${all.size} ที่นั่งเมื่อรวมคำเชิญ แต่สิทธิ์การใช้งานมี ${seats} ที่นั่ง`;
    const en = `With invitations this needs ${all.size} seats, and the licence has ${seats}.`;
    problems.push({ cause: { th, en } });
  }
  return { added, changed, problems };
}
