import { beforeCursor, handle, type Handler } from '@krapao/http';
import { cleanTyped } from '@krapao/thai';
import { and, desc, eq, sql } from 'drizzle-orm';
import { listAudit } from '../../contract';
import { PAGE_SIZE, pageById } from '../listing';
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
      .limit(PAGE_SIZE + 1);
    return pageById(
      rows.map(({ entry, username }) => ({ ...entry, username, at: entry.at.toISOString() })),
    );
  }),
];
