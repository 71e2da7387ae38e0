import { appendFileSync } from 'node:fs';

/** Keeps a failure for `npm test` to repeat at its end, where a reader of a long log looks. */
export function noteFailure(title, errors) {
  const notes = process.env.FAILURE_NOTES_FILE;
  const causes = errors.map(({ stack, message }) => String(stack ?? message).slice(0, 1200));
  if (notes) appendFileSync(notes, `\nFAILED ${title}\n${causes.join('\n')}\n`);
}
