import { Flex, Stack } from '@chakra-ui/react';
import { useHasSession } from '@krapao/api-client';
import { withNext } from '@krapao/frame';
import { ButtonLink } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { aiErrors, chatTool } from '../../../contract';
import { StopButton } from '../../job/job-state';
import { Problem } from '../../job/order-problem';
import { usePrompt } from '../../job/use-prompt';
import { useLink } from '../../links';
import { useT } from '../../texts';
import { AskButton, canAsk } from '../ask-button';
import { drawingToolIn, type Question } from '../question';
import { useChatT } from '../texts';
import type { Talk } from '../use-conversation';
import { ChatTools } from './chat-tools';
import { DraftFiles } from './draft-files';
import { MessageField } from './message-field';
import type { FilesDraft } from './use-files';

interface ComposerProps {
  talk: Talk;
  draft: FilesDraft;
  onSent(): void;
}

/** The next question, with all that it will read and the most that it can cost. */
export function Composer({ talk, draft, onSent }: ComposerProps): ReactNode {
  const t = useT();
  const chatT = useChatT();
  const link = useLink();
  const loggedIn = useHasSession();
  const [params] = useSearchParams();
  const { tool, activeJob } = talk;
  const [prompt, setPrompt] = usePrompt(tool.id);
  const { mode } = draft;
  const isChat = tool === chatTool;

  const question: Question =
    mode === 'draw'
      ? { prompt, files: [], options: {}, drawsWith: drawingToolIn(talk.tools) }
      : { prompt, files: draft.files, options: mode === 'search' ? { webSearch: true } : {} };
  const barred = talk.quote(question)?.barred;

  function clear(): void {
    setPrompt('');
    if (mode !== 'draw') draft.setPicked([]);
    // The turn that was sent now says how the next one begins.
    if (mode !== 'ask' && !talk.threadId) draft.setMode('ask');
    onSent();
  }

  return (
    <Stack gap={2} my={-2}>
      {barred && <Problem error={aiErrors.refusal(barred)} />}
      {isChat && mode !== 'draw' && <DraftFiles draft={draft} />}
      <MessageField
        prompt={prompt}
        placeholder={chatT(`placeholder.${tool.grounded ? 'search' : mode}`)}
        onPrompt={setPrompt}
        onSubmit={() => canAsk(talk, question) && talk.send(question, clear)}
      />
      {loggedIn ? (
        <Flex
          align="center"
          justify="space-between"
          css={{ '& > button': { flex: isChat ? undefined : 1 } }}
        >
          {isChat && (
            <ChatTools
              talk={talk}
              draft={draft}
              onDictated={(text) => setPrompt([prompt.trimEnd(), text].filter(Boolean).join(' '))}
            />
          )}
          {activeJob ? (
            <StopButton job={activeJob} label={t('job.stop')} />
          ) : (
            <AskButton
              talk={talk}
              question={question}
              label={chatT('send')}
              stacked={isChat}
              onSent={clear}
            />
          )}
        </Flex>
      ) : (
        <ButtonLink
          to={withNext('/login', link(tool.path, { ...Object.fromEntries(params), prompt }))}
        >
          {chatT('logIn')}
        </ButtonLink>
      )}
    </Stack>
  );
}
