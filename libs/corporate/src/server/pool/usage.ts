import { CSV_TYPE, toCsv } from '@krapao/csv';
import type { Queryable } from '@krapao/db';
import type { DownloadFile } from '@krapao/http';
import { fullName, memberProfile, membersView } from '@krapao/member/server';
import type { Language } from '@krapao/protocol';
import { bangkokMonth, startOfBangkokMonth } from '@krapao/thai';
import { and, count, eq, gt, gte, lt, or, sql } from 'drizzle-orm';
import type { PersonUse } from '../../contract';
import { uses } from '../schema';
import { inTeamOf, requireSeat } from '../seats';
import { t } from '../texts';

const HEADERS = ['month', 'memberId', 'name', 'tool', 'jobs', 'credits'] as const;

/** What `viewerId` may see, with the heaviest user first. */
export async function readUsage(
  db: Queryable,
  viewerId: string,
  month: string,
): Promise<PersonUse[]> {
  const { person } = await requireSeat(db, viewerId);
  const start = startOfBangkokMonth(month);
  const amountHundredths = sql`sum(${uses.amount})`.mapWith(Number);
  const rows = await db
    .select({ member: memberProfile, tool: uses.tool, jobs: count(), amountHundredths })
    .from(uses)
    .leftJoin(membersView, eq(membersView.id, uses.memberId))
    .where(
      and(
        eq(uses.corpId, person.corpId),
        gt(uses.amount, 0),
        gte(uses.at, start),
        lt(uses.at, startOfBangkokMonth(bangkokMonth(start, 1))),
        person.role === 'admin'
          ? undefined
          : or(eq(uses.memberId, viewerId), inTeamOf(db, person, uses.memberId)),
      ),
    )
    .groupBy(...Object.values(memberProfile), uses.tool)
    .orderBy(sql`${amountHundredths} desc`);

  const byPerson = new Map<string | null, PersonUse>();
  for (const { member, ...tool } of rows) {
    const memberId = member?.id ?? null;
    const name = member && fullName(member);
    const use = byPerson.get(memberId) ?? { memberId, name, amountHundredths: 0, tools: [] };
    use.amountHundredths += tool.amountHundredths;
    use.tools.push(tool);
    byPerson.set(memberId, use);
  }
  return [...byPerson.values()].sort((a, b) => b.amountHundredths - a.amountHundredths);
}

export async function usageFile(
  db: Queryable,
  { viewerId, month, language }: { viewerId: string; month: string; language: Language },
): Promise<DownloadFile> {
  const rows = (await readUsage(db, viewerId, month)).flatMap(({ memberId, name, tools }) =>
    tools.map(({ tool, jobs, amountHundredths }) => [
      month,
      memberId ?? '',
      name?.[language] ?? '',
      tool[language],
      String(jobs),
      (amountHundredths / 100).toFixed(2),
    ]),
  );
  const header = HEADERS.map((column) => t(`usageFile.${column}`)[language]);
  return { name: `usage-${month}.csv`, type: CSV_TYPE, body: toCsv([header, ...rows]) };
}
