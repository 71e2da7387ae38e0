import type { PersonalData } from '@krapao/http';
import { and, eq } from 'drizzle-orm';
import { ACTIVE } from './pipeline/pipeline';
import { readPreferences } from './preferences';
import { jobs, preferences, threads } from './schema';
import { t } from './texts';
import { removeThreads } from './threads/remove-threads';

export const aiPersonalData: PersonalData = {
  tables: {
    'ai_tools.threads': { export: 'included', erase: 'deleted' },
    'ai_tools.jobs': { export: 'included', erase: 'anonymised' },
    'ai_tools.preferences': { export: 'included', erase: 'deleted' },
  },
  async export(db, memberId) {
    const { id, parentId, files, grounding } = jobs;
    const { threadId, tool, status, prompt, options, text, charged, createdAt } = jobs;
    return {
      preferences: await readPreferences(db, memberId),
      threads: await db.select().from(threads).where(eq(threads.memberId, memberId)),
      jobs: await db
        .select({
          id,
          threadId,
          parentId,
          files,
          grounding,
          tool,
          status,
          prompt,
          options,
          text,
          chargedHundredths: charged,
          createdAt,
        })
        .from(jobs)
        .where(eq(jobs.memberId, memberId))
        .orderBy(jobs.seq),
    };
  },
  async blockers(db, memberId) {
    if ((await db.$count(jobs, and(eq(jobs.memberId, memberId), ACTIVE))) === 0) return [];
    const text = t('deletion.jobOpen');
    return [{ text, wayOut: { to: '/ai', label: t('deletion.seeJob') } }];
  },
  async erase(tx, memberId) {
    await removeThreads(tx, memberId);
    await tx.update(jobs).set({ memberId: null }).where(eq(jobs.memberId, memberId));
    await tx.delete(preferences).where(eq(preferences.memberId, memberId));
  },
};
