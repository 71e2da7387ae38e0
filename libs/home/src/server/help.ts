import type { ParsedInput } from '@krapao/protocol';
import { defineVersions } from '@krapao/staff/server';
import type { Db, Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import { eq } from 'drizzle-orm';
import { deleteHelp, listHelp, listHelpForStaff, saveHelp, type HelpArticle } from '../contract';
import { auditedChange } from './audited-change';
import { helpArticles as articles } from './schema';

function readArticles({ db }: { db: Db }): Promise<HelpArticle[]> {
  return db.select().from(articles).orderBy(articles.position, articles.id);
}

const versions = defineVersions((article: HelpArticle) => article);

async function writeArticle(
  tx: Tx,
  { id, version, ...article }: ParsedInput<typeof saveHelp>,
): Promise<{ id: number }[]> {
  if (!id) return tx.insert(articles).values(article).returning();
  const [before] = await tx.select().from(articles).where(eq(articles.id, id)).for('no key update');
  versions.require(before, version);
  return tx.update(articles).set(article).where(eq(articles.id, id)).returning();
}

export const helpCalls: Handler[] = [
  handle(listHelp, readArticles),
  handle(listHelpForStaff, async (request) => (await readArticles(request)).map(versions.addTo)),
  handle(saveHelp, ({ db, caller, input }) =>
    auditedChange(db, caller, 'help.save', (tx) => writeArticle(tx, input)),
  ),
  handle(deleteHelp, ({ db, caller, input }) =>
    auditedChange(db, caller, 'help.delete', (tx) =>
      tx.delete(articles).where(eq(articles.id, input.id)).returning(),
    ),
  ),
];
