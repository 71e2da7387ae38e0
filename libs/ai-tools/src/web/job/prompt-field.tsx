import { TextAreaField } from '@krapao/ui';
import type { ComponentProps, ReactNode } from 'react';
import { charactersIn, MAX_PROMPT_CHARACTERS as max } from '../../contract';
import { useT } from '../texts';

type PromptFieldProps = { prompt: string; onPrompt(prompt: string): void } & ComponentProps<
  typeof TextAreaField
>;

export function canSendPrompt(prompt: string): boolean {
  const length = charactersIn(prompt.trim());
  return length > 0 && length <= max;
}

/** Pasted text is never cut: the member is told how far over it is. */
export function PromptField({ prompt, onPrompt, ...field }: PromptFieldProps): ReactNode {
  const t = useT();
  const length = charactersIn(prompt.trim());
  return (
    <TextAreaField
      value={prompt}
      onChange={({ target }) => onPrompt(target.value)}
      hint={length > max / 2 ? `${length} / ${max}` : undefined}
      error={length > max ? t('errors.prompt_too_long', { length, max }) : undefined}
      {...field}
    />
  );
}
