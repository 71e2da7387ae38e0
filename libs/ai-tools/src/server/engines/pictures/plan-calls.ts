import { readSettings } from '@krapao/settings';
import {
  AI_SOURCE,
  aiErrors,
  fieldsInUse,
  findPictureTool,
  MAX_SEED,
  type PictureCall,
  type ToolOptions,
} from '../../../contract';
import type { Task } from '../../pipeline/pipeline';
import { aiSettings } from '../../settings';
import type { Translate } from './translate';

export type PlannedCall = PictureCall & { fields: ToolOptions };

const joined = (...texts: string[]): string => texts.filter(Boolean).join(', ');

/** A seed of 0 asks for none. One seed for every copy would make the same picture each time. */
function tidied(call: PictureCall, index: number): PlannedCall {
  const first = Number(call.fields.seed);
  const seed = first ? ((first - 1 + index) % MAX_SEED) + 1 : undefined;
  const given = Object.entries<ToolOptions[string] | undefined>({ ...call.fields, seed }).flatMap(
    ([name, value]) => (value === undefined || value === '' ? [] : [[name, value] as const]),
  );
  return { ...call, fields: Object.fromEntries(given) };
}

/** The job as its tool maps it to the provider: in English, with the operator's prefix and negative list. */
export async function planCalls(task: Task, translate: Translate): Promise<PlannedCall[]> {
  const { db, job, files } = task;
  const tool = findPictureTool(job.tool);
  if (!tool) throw aiErrors.refusal('unavailable');
  const { promptPrefix, negativeList } = await readSettings(db, aiSettings);
  const hasPicture = files.some(({ purpose }) => purpose === AI_SOURCE.name);

  const options: ToolOptions = {};
  for (const [name, field] of fieldsInUse(tool, { options: job.options, hasPicture })) {
    const value = job.options[name] ?? field.initial;
    if (field.kind !== 'text') options[name] = value;
    else {
      const english = await translate(task, String(value), field.negative);
      options[name] = field.negative ? joined(english, negativeList) : english;
    }
  }
  const words = tool.prompt ? await translate(task, job.prompt) : '';
  const prompt = words && joined(promptPrefix, words);
  return tool.calls({ prompt, options, hasPicture }).map(tidied);
}
