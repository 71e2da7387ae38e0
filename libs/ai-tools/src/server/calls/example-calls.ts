import type { Db } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import { attachFile, discardFiles } from '@krapao/media/server';
import { commonErrors } from '@krapao/protocol';
import { defineVersions, recordAudit } from '@krapao/staff/server';
import { eq } from 'drizzle-orm';
import {
  EXAMPLE_PICTURE,
  listAllExamples,
  listExamples,
  removeExample,
  saveExample,
  type Example,
} from '../../contract';
import { requireTool } from '../pipeline/pipeline';
import { requireOptions } from '../pipeline/validate';
import { examples } from '../schema';

const list = ({ db }: { db: Db }): Promise<Example[]> =>
  db.select().from(examples).orderBy(examples.id);

const versions = defineVersions((example: Example) => example);

const picturesOf = (example?: Pick<Example, 'fileId' | 'beforeFileId'>): string[] =>
  [example?.beforeFileId, example?.fileId].flatMap((id) => id ?? []);

export const exampleCalls: Handler[] = [
  handle(listExamples, list),
  handle(listAllExamples, async (request) => (await list(request)).map(versions.addTo)),
  handle(saveExample, ({ db, caller, input: { id, version, ...example } }) =>
    db.transaction(async (tx) => {
      const tool = requireTool(example.tool);
      if (Object.keys(example.options).length > 0) requireOptions(tool, example.options);
      const [old] = id
        ? await tx.select().from(examples).where(eq(examples.id, id)).for('no key update')
        : [];
      if (id && !old) throw commonErrors.refusal('not_found');
      versions.require(old, version);
      const had = picturesOf(old);
      const has = picturesOf(example);
      for (const added of has.filter((file) => !had.includes(file)))
        await attachFile(tx, EXAMPLE_PICTURE, null, added);
      await discardFiles(
        tx,
        had.filter((file) => !has.includes(file)),
      );
      const [saved] = old
        ? await tx.update(examples).set(example).where(eq(examples.id, old.id)).returning()
        : await tx.insert(examples).values(example).returning();
      await recordAudit(tx, caller, {
        action: 'ai-example.save',
        subject: `ai-example:${saved?.id}`,
        details: { title: example.title.en },
      });
      return {};
    }),
  ),
  handle(removeExample, ({ db, caller, input: { id } }) =>
    db.transaction(async (tx) => {
      const [gone] = await tx.delete(examples).where(eq(examples.id, id)).returning();
      if (!gone) throw commonErrors.refusal('not_found');
      await discardFiles(tx, picturesOf(gone));
      await recordAudit(tx, caller, {
        action: 'ai-example.remove',
        subject: `ai-example:${id}`,
        details: { title: gone.title.en },
      });
      return {};
    }),
  ),
];
