import { onlyRow, type Queryable } from '@krapao/db';
import { beforeCursor, CONSOLE_PAGE, handle, type Handler, toPage } from '@krapao/http';
import { readSetting } from '@krapao/settings';
import { recordAudit } from '@krapao/staff/server';
import { and, desc, eq } from 'drizzle-orm';
import {
  type Choices,
  countAudience,
  createAudience,
  getChoices,
  listAudiences,
  searchStores,
} from '../../contract/audiences';
import type { Context } from '../context';
import { coupons } from '../coupons/schema';
import { IS_OPERATORS } from '../coupons/tickets';
import { readLevels } from '../levels/levels';
import { loyaltySettings } from '../settings';
import { countMembers, findAudience } from './audience-sql';
import { audiences } from './schema';

const MOST_CHOICES = 500;

async function readChoices(db: Queryable, context: Context): Promise<Choices> {
  const saved = await db.select().from(audiences).orderBy(desc(audiences.id)).limit(MOST_CHOICES);
  return {
    audiences: saved.map(({ id, name }) => ({ id, name: { th: name, en: name } })),
    coupons: await db
      .select()
      .from(coupons)
      .where(and(IS_OPERATORS, eq(coupons.stopped, false)))
      .orderBy(desc(coupons.id))
      .limit(MOST_CHOICES),
    categories: (await context.categories?.list(db)) ?? [],
    levels: (await readLevels(db)).map(({ level, name }) => ({ id: level, name })),
    holdoutBasisPoints: await readSetting(db, loyaltySettings.holdout),
  };
}

export const audienceCalls = (context: Context): Handler[] => [
  handle(getChoices, ({ db }) => readChoices(db, context)),
  handle(searchStores, async ({ db, input }) => (await context.findStores?.(db, input)) ?? []),

  handle(listAudiences, async ({ db, input }) => {
    const rows = await db
      .select()
      .from(audiences)
      .where(beforeCursor(audiences.id, input.cursor))
      .orderBy(desc(audiences.id))
      .limit(CONSOLE_PAGE + 1);
    return toPage(
      rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() })),
      CONSOLE_PAGE,
      ({ id }) => id,
    );
  }),

  handle(countAudience, async ({ db, input: { id, filter = {} } }) => ({
    members: await countMembers(db, context, id ? await findAudience(db, id) : { filter }),
  })),

  handle(createAudience, ({ db, caller, input }) =>
    db.transaction(async (tx) => {
      const { id, name } = onlyRow(
        await tx
          .insert(audiences)
          .values({ ...input, createdAt: tx.now() })
          .returning(),
      );
      await recordAudit(tx, caller, {
        action: 'loyalty.save-audience',
        subject: `audience:${id}`,
        details: { name },
      });
      return { id };
    }),
  ),
];
