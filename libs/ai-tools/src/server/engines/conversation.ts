import type { Queryable } from '@krapao/db';
import { bangkokDay } from '@krapao/thai';
import { and, desc, eq, inArray } from 'drizzle-orm';
import { findPreset, REMEMBERED_TOKENS } from '../../contract';
import type { Task } from '../pipeline/pipeline';
import { readPreferences } from '../preferences';
import { estimateTokens, type Chat, type Turn } from '../providers/chat';
import { jobs } from '../schema';

// An answer's price has a ceiling, so what it is told of the past is bounded.
const REMEMBERED_ANSWERS = 10;
const LANGUAGE_NAMES = { th: 'Thai', en: 'English' };

/** Oldest first. */
export async function rememberedTurns(db: Queryable, threadId: string): Promise<Turn[]> {
  const earlier = await db
    .select({ prompt: jobs.prompt, text: jobs.text })
    .from(jobs)
    .where(and(eq(jobs.threadId, threadId), inArray(jobs.status, ['done', 'stopped'])))
    .orderBy(desc(jobs.seq))
    .limit(REMEMBERED_ANSWERS);
  const turns: Turn[] = [];
  let tokens = 0;
  for (const { prompt, text } of earlier) {
    tokens += estimateTokens(prompt + text);
    // The last answer is always told, or "go on" would mean nothing.
    if (tokens > REMEMBERED_TOKENS && turns.length > 0) break;
    turns.unshift({ role: 'user', text: prompt }, { role: 'model', text });
  }
  return turns;
}

export async function conversationOf({
  db,
  job,
  thread,
  isAdult,
}: Task): Promise<Pick<Chat, 'instruction' | 'turns'>> {
  const { answerLanguage } = await readPreferences(db, thread.memberId);
  const rules = [
    `You help people in Thailand, on a phone. Today is ${bangkokDay(db.now())}. Write brief Markdown, without HTML or pictures.`,
    `Answer in ${answerLanguage ? LANGUAGE_NAMES[answerLanguage] : 'the language of the question'}.`,
    !isAdult && 'The user is under 18. Keep everything suitable for them.',
    findPreset(thread.tool, thread.preset)?.instruction,
  ];
  return {
    instruction: rules.filter(Boolean).join('\n'),
    turns: [...(await rememberedTurns(db, thread.id)), { role: 'user', text: job.prompt }],
  };
}
