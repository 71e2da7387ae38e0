import { Flex } from '@chakra-ui/react';
import { useKept } from '@krapao/api-client';
import { lazyPart } from '@krapao/frame';
import { IconButton } from '@krapao/ui';
import { Globe, type LucideIcon, Mic, Palette, Paperclip } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useChatT } from '../texts';
import type { Talk } from '../use-conversation';
import type { FilesDraft } from './use-files';

const AttachSheet = lazyPart(() => import('./attach-sheet'), 'AttachSheet');
const DictationSheet = lazyPart(() => import('./dictation-sheet'), 'DictationSheet');
const Dictated = lazyPart(() => import('./dictated'), 'Dictated');

interface ChatToolsProps {
  talk: Talk;
  draft: FilesDraft;
  onDictated(text: string): void;
}

/** Attach, search the web, make a picture and dictate. */
export function ChatTools({ talk, draft, onDictated }: ChatToolsProps): ReactNode {
  const t = useChatT();
  const [sheet, setSheet] = useState<'attach' | 'dictate'>();
  // It is paid for, so its text must arrive after a reload too.
  const [dictationId, setDictationId] = useKept<string>('ai-tools.dictation');
  const close = (): void => setSheet(undefined);
  // The thread's last turn sets the switches, and would undo a choice made before it came.
  const isLoading = talk.threadId !== undefined && !talk.thread.data;

  const toggle = (mode: 'search' | 'draw', icon: LucideIcon): ReactNode => (
    <IconButton
      icon={icon}
      label={t(`mode.${mode}`)}
      aria-pressed={draft.mode === mode}
      disabled={isLoading}
      _pressed={{ bg: 'primary', color: 'surface' }}
      onClick={() => draft.setMode(draft.mode === mode ? 'ask' : mode)}
    />
  );

  return (
    <Flex ml={-2}>
      <IconButton
        icon={Paperclip}
        label={t('attach.title')}
        disabled={draft.mode === 'draw'}
        onClick={() => setSheet('attach')}
      />
      {toggle('search', Globe)}
      {toggle('draw', Palette)}
      {dictationId ? (
        <Dictated
          jobId={dictationId}
          onEnded={(text) => {
            setDictationId(undefined);
            if (text) onDictated(text);
          }}
        />
      ) : (
        <IconButton icon={Mic} label={t('dictation.title')} onClick={() => setSheet('dictate')} />
      )}
      {sheet === 'attach' && <AttachSheet talk={talk} draft={draft} onClose={close} />}
      {sheet === 'dictate' && (
        <DictationSheet talk={talk} onStarted={setDictationId} onClose={close} />
      )}
    </Flex>
  );
}
