import { Box, Stack } from '@chakra-ui/react';
import { useKept } from '@krapao/api-client';
import { Sheet } from '@krapao/ui';
import type { ReactNode } from 'react';
import { aiErrors } from '../../../contract';
import { OrderProblem, Problem } from '../../job/order-problem';
import { PromptField } from '../../job/prompt-field';
import { useT } from '../../texts';
import { AskButton } from '../ask-button';
import type { Question } from '../question';
import { useChatT } from '../texts';
import type { Talk } from '../use-conversation';
import type { Resending } from './exchange';

interface ResendSheetProps extends Resending {
  talk: Talk;
  question: Question;
  onSent(): void;
  onClose(): void;
}

/** Asks a turn's question again, changed or not, with the files and search that it had. */
export function ResendSheet({
  job,
  edits,
  talk,
  question,
  onSent,
  onClose,
}: ResendSheetProps): ReactNode {
  const t = useChatT();
  const toolsT = useT();
  const [edited, setEdited] = useKept<string>(`ai-tools.edit.${job.id}`);
  const prompt = edits ? (edited ?? job.prompt) : job.prompt;
  const barred = talk.activeJob ? 'thread_busy' : talk.quote(question)?.barred;
  return (
    <Sheet title={t(edits ? 'turn.edit' : 'turn.another')} onClose={onClose}>
      <Stack gap={3}>
        {edits && (
          <PromptField label={t('turn.question')} rows={4} prompt={prompt} onPrompt={setEdited} />
        )}
        <Box textStyle="small" color="muted">
          {t('turn.kept')}
        </Box>
        {barred && <Problem error={aiErrors.refusal(barred)} />}
        <OrderProblem work={talk} />
        <AskButton
          talk={talk}
          question={{ ...question, prompt }}
          label={edits ? t('send') : toolsT('job.retry')}
          onSent={() => {
            setEdited(undefined);
            onClose();
            onSent();
          }}
        />
      </Stack>
    </Sheet>
  );
}
