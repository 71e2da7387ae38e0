import { Flex } from '@chakra-ui/react';
import { useHasSession } from '@krapao/api-client';
import { lazyPart } from '@krapao/frame';
import { IconButton } from '@krapao/ui';
import { EllipsisVertical, History, type LucideIcon, SquarePen, UserPen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { useT } from '../texts';
import { useChatT } from './texts';
import type { Talk } from './use-conversation';

const HistorySheet = lazyPart(() => import('./history/history-sheet'), 'HistorySheet');
const ThreadSheet = lazyPart(() => import('./history/thread-sheet'), 'ThreadSheet');
const InstructionsSheet = lazyPart(
  () => import('./history/instructions-sheet'),
  'InstructionsSheet',
);

type SheetName = 'history' | 'thread' | 'instructions';

/** The title bar's buttons, with the sheets that they open. */
export function ConversationActions({ talk }: { talk: Talk }): ReactNode {
  const t = useT();
  const chatT = useChatT();
  const [, setParams] = useSearchParams();
  // Choosing from the history moves to another address, which closes it.
  const { key } = useLocation();
  const [opened, setOpened] = useState<{ name: SheetName; at: string }>();
  const sheet = opened?.at === key ? opened.name : undefined;
  const { tool, preset, threadId, thread } = talk;

  const open = (name: SheetName): void => setOpened({ name, at: key });
  const close = (): void => setOpened(undefined);
  const startAfresh = (): void => setParams(preset ? { preset: preset.id } : {}, { replace: true });
  const opener = (name: SheetName, icon: LucideIcon, label: string): ReactNode => (
    <IconButton icon={icon} label={label} color="surface" onClick={() => open(name)} />
  );

  if (!useHasSession()) return null;
  return (
    <Flex>
      {threadId && (
        <IconButton icon={SquarePen} label={t('job.new')} color="surface" onClick={startAfresh} />
      )}
      {opener('history', History, t('threads.history'))}
      {thread.data
        ? opener('thread', EllipsisVertical, chatT('thread.menu'))
        : opener('instructions', UserPen, chatT('instructions.title'))}
      {sheet === 'history' && <HistorySheet tool={tool.id} onClose={close} />}
      {sheet === 'instructions' && <InstructionsSheet onClose={close} />}
      {sheet === 'thread' && thread.data && (
        <ThreadSheet
          thread={thread.data}
          onInstructions={() => open('instructions')}
          onDeleted={startAfresh}
          onClose={close}
        />
      )}
    </Flex>
  );
}
