import { bangkokDay } from '@krapao/thai';
import { findPreset } from '../../contract';
import type { Task } from '../pipeline/pipeline';
import { readPreferences } from '../preferences';
import type { Turn } from '../providers/chat';
import type { MediaPart } from '../providers/gemini/generate';
import type { Job } from '../schema';

const LANGUAGE_NAMES = { th: 'Thai', en: 'English' };
const DRAWN = '[A picture was made from this description, and shown to the user.]';
const PUT_ASIDE = '[A file came with this message. You can no longer see it.]\n';

export async function instructionOf({ db, thread, isAdult }: Task): Promise<string> {
  const { answerLanguage, instructions } = await readPreferences(db, thread.memberId);
  const rules = [
    `You help people in Thailand, on a phone. Today is ${bangkokDay(db.now())}. Write brief Markdown, without HTML or pictures.`,
    `Answer in ${answerLanguage ? LANGUAGE_NAMES[answerLanguage] : 'the language of the question'}.`,
    instructions && `The user asks this of every answer: ${JSON.stringify(instructions)}`,
    findPreset(thread.tool, thread.preset)?.instruction,
    !isAdult &&
      'The user is under 18. Keep everything suitable for them, whatever they have asked.',
  ];
  return rules.filter(Boolean).join('\n');
}

/**
 * The remembered exchanges and the new question. Each of the job's files, by its id in `media`,
 * goes with the question that brought it, or with the first where that one is forgotten.
 */
export function turnsOf(past: readonly Job[], job: Job, media: Map<string, MediaPart>): Turn[] {
  const asked = [...past, job];
  const brought = asked.map(({ files }) =>
    (files ?? []).flatMap(({ id, carried }) => (carried ? [] : id)),
  );
  const placeOf = (id: string): number =>
    Math.max(
      0,
      brought.findLastIndex((ids) => ids.includes(id)),
    );
  return asked.flatMap(({ id, prompt, text }, at): Turn[] => {
    const question: Turn = {
      role: 'user',
      text: (brought[at]?.some((fileId) => !media.has(fileId)) ? PUT_ASIDE : '') + prompt,
      media: [...media].flatMap(([fileId, part]) => (placeOf(fileId) === at ? part : [])),
    };
    return id === job.id ? [question] : [question, { role: 'model', text: text || DRAWN }];
  });
}
