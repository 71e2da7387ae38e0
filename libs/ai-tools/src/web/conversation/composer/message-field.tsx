import { Box, chakra } from '@chakra-ui/react';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { charactersIn, MAX_PROMPT_CHARACTERS } from '../../../contract';
import { useT } from '../../texts';
import { useChatT } from '../texts';

interface MessageFieldProps {
  prompt: string;
  placeholder: string;
  onPrompt(prompt: string): void;
  /** On Ctrl or ⌘ with Enter. Enter alone starts a line, as on a phone. */
  onSubmit(): void;
}

/** It grows with its text. Pasted text is never cut: the member is told how far over it is. */
export function MessageField({
  prompt,
  placeholder,
  onPrompt,
  onSubmit,
}: MessageFieldProps): ReactNode {
  const t = useT();
  const chatT = useChatT();
  const field = useRef<HTMLTextAreaElement>(null);
  const length = charactersIn(prompt.trim());
  const max = MAX_PROMPT_CHARACTERS;

  useLayoutEffect(() => {
    if (!field.current) return;
    field.current.style.height = 'auto';
    field.current.style.height = `${field.current.scrollHeight}px`;
  }, [prompt]);

  return (
    <Box>
      <chakra.textarea
        ref={field}
        aria-label={chatT('message')}
        aria-invalid={length > max}
        placeholder={placeholder}
        rows={1}
        value={prompt}
        display="block"
        w="full"
        minH="tap"
        maxH="28dvh"
        px={4}
        py={2.5}
        resize="none"
        rounded="control"
        outlineWidth="1px"
        outlineStyle="solid"
        outlineOffset="-1px"
        outlineColor={length > max ? 'danger' : 'outline'}
        _focus={{ outlineWidth: '2px', outlineColor: length > max ? 'danger' : 'primary' }}
        _placeholder={{ color: 'muted' }}
        onChange={({ target }) => onPrompt(target.value)}
        onKeyDown={({ key, ctrlKey, metaKey }) =>
          key === 'Enter' && (ctrlKey || metaKey) && onSubmit()
        }
      />
      {length > max && (
        <Box role="alert" mt={1} textStyle="small" color="danger">
          {t('errors.prompt_too_long', { length, max })}
        </Box>
      )}
      {length <= max && length > max / 2 && (
        <Box mt={1} textStyle="small" color="muted">
          {length} / {max}
        </Box>
      )}
    </Box>
  );
}
