import type { Tx } from '@krapao/db';
import {
  beforeCursor,
  CONSOLE_PAGE,
  handle,
  toPage,
  type Handler,
  type ServerModule,
} from '@krapao/http';
import type { Localized, ParsedInput } from '@krapao/protocol';
import { describeValue, type Setting } from '@krapao/settings';
import { localize } from '@krapao/texts';
import { and, desc, eq } from 'drizzle-orm';
import { listAudit, type AuditView } from '../../contract';
import { memberDirectory, memberIdsIn } from '../member-directory';
import { accounts, auditLog } from '../schema';
import { settingsOf } from '../settings/known-settings';
import { matchingSearch } from './search';

type Entry = typeof auditLog.$inferSelect;

const memberIdOf = ({ subject, details }: Entry): string =>
  memberIdsIn(subject.startsWith('member:') ? subject : '', String(details.memberId))[0] ?? '';

function settingValuesOf(setting: Setting, { details }: Entry): Record<string, Localized> {
  const given = ['before', 'value'].filter((name) => details[name] !== undefined);
  return Object.fromEntries(
    given.map((name) => [
      name,
      localize((language) => describeValue(setting, details[name], language)),
    ]),
  );
}

async function readEntries(
  tx: Tx,
  settings: readonly Setting[],
  { action, cursor, ...search }: ParsedInput<typeof listAudit>,
): Promise<AuditView[]> {
  const rows = await tx
    .select({ entry: auditLog, username: accounts.username, staffName: accounts.name })
    .from(auditLog)
    .leftJoin(accounts, eq(accounts.id, auditLog.staffId))
    .where(
      and(
        await matchingSearch(tx, settings, search),
        action ? eq(auditLog.action, action) : undefined,
        beforeCursor(auditLog.id, cursor),
      ),
    )
    .orderBy(desc(auditLog.id))
    .limit(CONSOLE_PAGE + 1);

  const names = await memberDirectory(tx).namesOf(
    tx,
    rows.map(({ entry }) => memberIdOf(entry)),
  );
  return rows.map(({ entry, ...who }) => {
    const setting = settings.find(({ key }) => entry.subject === `setting:${key}`);
    return {
      ...entry,
      ...who,
      at: entry.at.toISOString(),
      about: setting?.label ?? names.get(memberIdOf(entry)) ?? null,
      detailsInWords: setting ? settingValuesOf(setting, entry) : {},
    };
  });
}

export const auditCalls = (allModules: () => readonly ServerModule[]): Handler[] => [
  handle(listAudit, async ({ db, input }) =>
    toPage(
      await db.transaction((tx) => readEntries(tx, settingsOf(allModules()), input)),
      CONSOLE_PAGE,
      ({ id }) => id,
    ),
  ),
];
