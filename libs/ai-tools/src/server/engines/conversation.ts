import { bangkokDay } from '@krapao/thai';
import { and, desc, eq, inArray } from 'drizzle-orm';
import { findPreset } from '../../contract';
import type { Task } from '../pipeline/pipeline';
import { readPreferences } from '../preferences';
import type { Chat, Turn } from '../providers/chat';
import { jobs } from '../schema';

// An answer has one price, so what it is told of the past is bounded.
const REMEMBERED_ANSWERS = 10;
const LANGUAGE_NAMES = { th: 'Thai', en: 'English' };

export async function conversationOf({
  db,
  job,
  thread,
  isAdult,
}: Task): Promise<Pick<Chat, 'instruction' | 'turns'>> {
  const { answerLanguage } = await readPreferences(db, thread.memberId);
  const earlier = await db
    .select({ prompt: jobs.prompt, text: jobs.text })
    .from(jobs)
    .where(and(eq(jobs.threadId, thread.id), inArray(jobs.status, ['done', 'stopped'])))
    .orderBy(desc(jobs.seq))
    .limit(REMEMBERED_ANSWERS);
  const rules = [
    `You help people in Thailand, on a phone. Today is ${bangkokDay(db.now())}. Write brief Markdown, without HTML or pictures.`,
    `Answer in ${answerLanguage ? LANGUAGE_NAMES[answerLanguage] : 'the language of the question'}.`,
    !isAdult && 'The user is under 18. Keep everything suitable for them.',
    findPreset(thread.tool, thread.preset)?.instruction,
  ];
  return {
    instruction: rules.filter(Boolean).join('\n'),
    turns: [
      ...earlier.reverse().flatMap(({ prompt, text }): Turn[] => [
        { role: 'user', text: prompt },
        { role: 'model', text },
      ]),
      { role: 'user', text: job.prompt },
    ],
  };
}
