import type { Queryable } from '@krapao/db';
import type { Platform } from '@krapao/http';
import type { Payments } from '@krapao/payments/server';
import type { Localized } from '@krapao/protocol';
import { desc } from 'drizzle-orm';
import { asOfTime, findAudience, inAudience } from './audiences/audience-sql';
import { audiences } from './audiences/schema';
import type { Context } from './context';
import { readOwnCoupons } from './coupons/member-calls';
import { type Statement, statementOn } from './statement';

const MOST_AUDIENCES = 500;

interface ChatPorts {
  usableCoupons(db: Queryable, memberId: string): Promise<{ name: Localized }[]>;
  audiences: {
    list(db: Queryable): Promise<{ id: number; name: string }[]>;
    /** A condition in SQL on the member `m`. */
    test(db: Queryable, id: number, bind: Statement['bind']): Promise<string>;
  };
}

/** What `inbox` needs for the chat's answers and for messages to an audience. */
export function createChatPorts({ keys }: Platform, payments: Payments): ChatPorts {
  const context: Context = { keys, payments };
  return {
    usableCoupons: async (db, memberId) =>
      (await readOwnCoupons(db, context, memberId)).filter(({ state }) => state === 'usable'),
    audiences: {
      list: (db) =>
        db
          .select({ id: audiences.id, name: audiences.name })
          .from(audiences)
          .orderBy(desc(audiences.id))
          .limit(MOST_AUDIENCES),
      async test(db, id, bind) {
        const statement = { ...statementOn(db), bind };
        return inAudience(
          statement,
          context,
          await findAudience(db, id),
          asOfTime(statement, db.now()),
        );
      },
    },
  };
}
