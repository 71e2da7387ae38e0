import type { Language } from '@krapao/protocol';
import { aiErrors, isActive } from '../../contract';
import { plainText } from '../pipeline/plain-text';
import type { Job } from '../schema';

/** An answer as it is spoken: without Markdown's marks or addresses. */
export function spokenTextOf(answer: Job): string {
  const text = isActive(answer.status) || answer.engine !== 'answer' ? '' : plainText(answer.text);
  const spoken = text
    .replace(/ ?\(?https?:\/\/[^\s)]+\)?|[•~]|———/g, '')
    .replaceAll(' | ', ', ')
    .trim();
  if (!spoken) throw aiErrors.refusal('result_not_found');
  return spoken;
}

/** A Thai voice can read English words, and an English one cannot read Thai. */
export const languageOf = (text: string): Language => (/[ก-ฮ]/.test(text) ? 'th' : 'en');
