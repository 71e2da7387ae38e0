import type { Tx } from '@krapao/db';
import type { ParsedInput } from '@krapao/protocol';
import type { Setting } from '@krapao/settings';
import { addMs, cleanTyped, DAY_MS, parseAmount, parseDate, startOfBangkokDay } from '@krapao/thai';
import { and, gte, inArray, lt, or, sql, type SQL } from 'drizzle-orm';
import { searchWordsOf, type listAudit } from '../../contract';
import { memberDirectory } from '../member-directory';
import { accounts, auditLog } from '../schema';

type Search = Pick<ParsedInput<typeof listAudit>, 'search' | 'actionsByWord'>;

const recorded = sql`lower(concat_ws(' ', ${accounts.username}, ${accounts.name}, ${auditLog.subject}, ${auditLog.details}))`;

function onDay(typed: string): SQL | undefined {
  const day = /\D/.test(typed) ? parseDate(typed) : null;
  if (day?.length !== 10) return undefined;
  const start = startOfBangkokDay(day);
  return and(gte(auditLog.at, start), lt(auditLog.at, addMs(start, DAY_MS)));
}

/** Amounts are recorded in hundredths, and typed in baht or points. */
function ofAmount(word: string): SQL | undefined {
  const hundredths = parseAmount(word);
  return hundredths ? sql`${auditLog.details}::text ~ ${`: -?${hundredths}[,}]`}` : undefined;
}

/** A whole search that is a date finds that day. Otherwise each of its words must be found. */
export async function matchingSearch(
  tx: Tx,
  settings: readonly Setting[],
  { search = '', actionsByWord = [] }: Search,
): Promise<SQL | undefined> {
  const day = onDay(cleanTyped(search));
  if (day) return day;

  const conditions: (SQL | undefined)[] = [];
  for (const [index, word] of searchWordsOf(search).entries()) {
    const memberIds = await memberDirectory(tx).idsNamed(tx, word);
    const labelled = settings.filter(({ label }) =>
      `${label.th} ${label.en}`.toLowerCase().includes(word),
    );
    const subjects = [
      ...memberIds.map((id) => `member:${id}`),
      ...labelled.map(({ key }) => `setting:${key}`),
    ];
    conditions.push(
      or(
        sql`strpos(${recorded}, ${word}) > 0`,
        inArray(auditLog.action, actionsByWord[index] ?? []),
        inArray(auditLog.subject, subjects),
        inArray(sql`${auditLog.details} ->> 'memberId'`, memberIds),
        onDay(word),
        ofAmount(word),
      ),
    );
  }
  return and(...conditions);
}
