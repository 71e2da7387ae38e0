import { beforeCursor, CONSOLE_PAGE, handle, toPage, type Handler } from '@krapao/http';
import { cleanTyped } from '@krapao/thai';
import { and, desc, eq, sql } from 'drizzle-orm';
import { listAudit } from '../../contract';
import { accounts, auditLog } from '../schema';

const searched = sql`lower(concat_ws(' ', ${accounts.username}, ${auditLog.subject}, ${auditLog.details}))`;

export const auditCalls: Handler[] = [
  handle(listAudit, async ({ db, input: { search, action, cursor } }) => {
    const rows = await db
      .select({ entry: auditLog, username: accounts.username })
      .from(auditLog)
      .leftJoin(accounts, eq(accounts.id, auditLog.staffId))
      .where(
        and(
          search ? sql`strpos(${searched}, lower(${cleanTyped(search)})) > 0` : undefined,
          action ? eq(auditLog.action, action) : undefined,
          beforeCursor(auditLog.id, cursor),
        ),
      )
      .orderBy(desc(auditLog.id))
      .limit(CONSOLE_PAGE + 1);
    const items = rows.map(({ entry, username }) => ({
      ...entry,
      username,
      at: entry.at.toISOString(),
    }));
    return toPage(items, CONSOLE_PAGE, ({ id }) => id);
  }),
];
