import type { PersonalData, ServerModule } from '@krapao/http';
import { eq } from 'drizzle-orm';
import { demoFolder } from './demo';
import { libraryCalls } from './library-calls';
import { memberCalls } from './member-calls';
import { folders, prompts } from './schema';

const personalData: PersonalData = {
  tables: {
    'prompt_book.folders': { export: 'included', erase: 'deleted' },
    'prompt_book.prompts': { export: 'included', erase: 'deleted' },
  },
  export: async (db, memberId) => ({
    prompts: await db
      .select({
        folder: folders.name,
        name: prompts.name,
        description: prompts.description,
        detail: prompts.detail,
      })
      .from(folders)
      .leftJoin(prompts, eq(prompts.folderId, folders.id))
      .where(eq(folders.memberId, memberId)),
  }),
  async erase(tx, memberId) {
    await tx.delete(folders).where(eq(folders.memberId, memberId));
  },
};

export function promptBookModule(): ServerModule {
  return {
    name: 'prompt-book',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    calls: [...memberCalls, ...libraryCalls],
    personalData,
    demo: [demoFolder],
  };
}
