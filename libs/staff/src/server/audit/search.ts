import type { Tx } from '@krapao/db';
import { fewMatching, hasTerms } from '@krapao/http';
import type { ParsedInput } from '@krapao/protocol';
import type { Setting } from '@krapao/settings';
import { addMs, cleanTyped, DAY_MS, parseAmount, parseDate, startOfBangkokDay } from '@krapao/thai';
import { and, gte, inArray, lt, or, sql, type SQL } from 'drizzle-orm';
import { type listAudit, searchWordsOf } from '../../contract';
import { memberDirectory } from '../member-directory';
import { accounts, auditLog, auditText } from '../schema';

type Search = Pick<ParsedInput<typeof listAudit>, 'search' | 'actionsByWord'>;

function onDay(typed: string): SQL | undefined {
  const day = /\D/.test(typed) ? parseDate(typed) : null;
  if (day?.length !== 10) return undefined;
  const start = startOfBangkokDay(day);
  return and(gte(auditLog.at, start), lt(auditLog.at, addMs(start, DAY_MS)));
}

/** Amounts are recorded in hundredths, and typed in baht or points. */
function ofAmount(word: string): [plain?: SQL, indexed?: SQL] {
  const hundredths = parseAmount(word);
  if (!hundredths) return [];
  const plain = sql`${auditLog.details}::text ~ ${`: -?${hundredths}[,}]`}`;
  return [plain, sql`http.search_terms(${auditText}) @@ ${String(hundredths)}::tsquery`];
}

async function colleaguesNamed(tx: Tx, word: string): Promise<string[]> {
  const found = await tx
    .select({ id: accounts.id })
    .from(accounts)
    .where(sql`strpos(lower(${accounts.username} || ' ' || ${accounts.name}), ${word}) > 0`);
  return found.map(({ id }) => id);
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
    const exact = or(
      inArray(auditLog.staffId, await colleaguesNamed(tx, word)),
      inArray(auditLog.action, actionsByWord[index] ?? []),
      inArray(auditLog.subject, subjects),
      inArray(sql`${auditLog.details} ->> 'memberId'`, memberIds),
      onDay(word),
    );
    const [amount, indexedAmount] = ofAmount(word);
    conditions.push(
      await fewMatching(tx, auditLog.id, or(exact, hasTerms(auditText, word), indexedAmount)),
      or(exact, sql`strpos(lower(${auditText}), ${word}) > 0`, amount),
    );
  }
  return and(...conditions);
}
