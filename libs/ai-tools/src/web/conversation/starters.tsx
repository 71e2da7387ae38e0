import { Stack } from '@chakra-ui/react';
import { useCall, useHasSession } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import type { AppLink } from '@krapao/protocol';
import { Button, ButtonLink, Section } from '@krapao/ui';
import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { listExamples } from '../../contract';
import { usePrompt } from '../job/use-prompt';
import { useRuns } from '../links';
import { useChatT } from './texts';

const SHOWN = 3;

interface StartersProps {
  tool: string;
  /** The route of all its examples. */
  more?: AppLink;
}

/** Ideas for an empty conversation. */
export function Starters({ tool, more }: StartersProps): ReactNode {
  const [, setPrompt] = usePrompt(tool);
  const t = useChatT();
  const language = useLanguage();
  const all = useCall(listExamples, {}, { enabled: useHasSession() }).data ?? [];
  const examples = all.filter((example) => example.tool === tool).slice(0, SHOWN);
  const hasBook = useRuns('prompt-book');
  if (examples.length === 0 && !hasBook) return null;
  return (
    <Section
      title={t('ideas')}
      action={
        more && (
          <ButtonLink to={more} variant="plain">
            {t('allExamples')}
          </ButtonLink>
        )
      }
    >
      <Stack gap={2}>
        {examples.map(({ id, title, prompt }) => (
          <Button
            key={id}
            justifyContent="start"
            textAlign="start"
            bg="surface"
            color="ink"
            fontWeight={400}
            shadow="panel"
            onClick={() => setPrompt(prompt[language])}
          >
            {title[language]}
          </Button>
        ))}
        {hasBook && (
          <ButtonLink to="/ai/prompt_book" variant="secondary">
            <BookOpen size={20} aria-hidden />
            {t('promptBook')}
          </ButtonLink>
        )}
      </Stack>
    </Section>
  );
}
