import type { Db } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import { eq } from 'drizzle-orm';
import { deleteHelp, listHelp, listHelpForStaff, saveHelp, type HelpArticle } from '../contract';
import { auditedChange } from './audited-change';
import { helpArticles as articles } from './schema';

function readArticles({ db }: { db: Db }): Promise<HelpArticle[]> {
  return db.select().from(articles).orderBy(articles.position, articles.id);
}

export const helpCalls: Handler[] = [
  handle(listHelp, readArticles),
  handle(listHelpForStaff, readArticles),
  handle(saveHelp, ({ db, caller, input: { id, ...article } }) =>
    auditedChange(db, caller, 'help.save', (tx) =>
      id
        ? tx.update(articles).set(article).where(eq(articles.id, id)).returning()
        : tx.insert(articles).values(article).returning(),
    ),
  ),
  handle(deleteHelp, ({ db, caller, input }) =>
    auditedChange(db, caller, 'help.delete', (tx) =>
      tx.delete(articles).where(eq(articles.id, input.id)).returning(),
    ),
  ),
];
