import { Box } from '@chakra-ui/react';
import { lazyPart, lazyScreen } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import type { AppLink } from '@krapao/protocol';
import { IconButton, Loaded, Screen } from '@krapao/ui';
import { ArrowDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Tool } from '../../contract';
import { InputFiles } from '../job/input-files';
import { OrderProblem } from '../job/order-problem';
import { useT } from '../texts';
import { AskButton } from './ask-button';
import { Composer } from './composer/composer';
import { useFiles } from './composer/use-files';
import { ConversationActions } from './conversation-actions';
import { questionOf } from './question';
import { Starters } from './starters';
import { chatTexts, useChatT } from './texts';
import type { Resending } from './turns/exchange';
import type { TurnListProps } from './turns/turn-list';
import { useFollow } from './turns/use-follow';
import { useConversation } from './use-conversation';
import { Welcome } from './welcome';

const ResendSheet = lazyPart(() => import('./turns/resend-sheet'), 'ResendSheet');
const TurnList = lazyScreen<'TurnList', TurnListProps>(
  () => import('./turns/turn-list'),
  'TurnList',
);

// Or the second namespace would be asked for only once the first had come.
void chatTexts.preload();

/** The screen of every tool that answers in text. */
export function Conversation({
  tool,
  examplesPath,
}: {
  tool: Tool;
  examplesPath?: AppLink;
}): ReactNode {
  const t = useT();
  const chatT = useChatT();
  const language = useLanguage();
  const talk = useConversation(tool);
  const draft = useFiles(talk);
  const [resending, setResending] = useState<Resending>();
  const { threadId, thread } = talk;
  const lastJob = thread.data?.jobs.at(-1);
  const follow = useFollow(threadId);
  const wasUnanswered = lastJob?.status === 'failed' || lastJob?.status === 'cancelled';
  const forgotten = (thread.data?.remembersFrom ?? 1) - 1;
  const asking = {
    prompt: '',
    files: draft.files,
    options: { webSearch: draft.mode === 'search' },
  };
  const isFixedPrice = draft.mode !== 'draw' && talk.quote(asking)?.isMetered === false;

  const footer = (
    <>
      {!follow.isFollowing && lastJob && (
        <IconButton
          icon={ArrowDown}
          label={chatT('toLatest')}
          position="absolute"
          top={-14}
          alignSelf="center"
          bg="surface"
          borderWidth="1px"
          borderColor="line"
          shadow="panel"
          onClick={follow.toEnd}
        />
      )}
      {!resending && <OrderProblem work={talk} />}
      <Composer talk={talk} draft={draft} onSent={follow.toEnd} />
    </>
  );

  return (
    <Screen
      title={thread.data?.title || (talk.preset ?? tool).name[language]}
      back="/ai"
      action={<ConversationActions talk={talk} />}
      footer={footer}
    >
      {(!threadId || (thread.data && !lastJob)) && <Welcome talk={talk} />}
      {tool.inputs && (
        <InputFiles
          tool={tool}
          files={draft.files}
          onChange={threadId ? undefined : draft.setPicked}
        />
      )}
      {threadId && (
        <Loaded query={thread}>
          {(shown) =>
            lastJob && (
              <TurnList key={shown.id} thread={shown} follow={follow} onResend={setResending} />
            )
          }
        </Loaded>
      )}
      {thread.data && lastJob && wasUnanswered && (
        <AskButton
          talk={talk}
          question={questionOf(lastJob, thread.data)}
          label={t('job.retry')}
          variant="secondary"
          onSent={follow.toEnd}
        />
      )}
      {!threadId && !talk.preset && <Starters tool={tool.id} more={examplesPath} />}
      <Box mt="auto" textStyle="tiny" color="muted" textAlign="center">
        {forgotten > 0 && <p>{chatT('forgotten.note', { count: forgotten })}</p>}
        {isFixedPrice && <p>{chatT('fixedPrice')}</p>}
        <p>{chatT('caution')}</p>
      </Box>
      {resending && thread.data && (
        <ResendSheet
          {...resending}
          talk={talk}
          question={questionOf(resending.job, thread.data)}
          onSent={follow.toEnd}
          onClose={() => {
            if (talk.problem) talk.dismiss();
            setResending(undefined);
          }}
        />
      )}
    </Screen>
  );
}
