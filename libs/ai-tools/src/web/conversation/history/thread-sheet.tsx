import { Box, Stack } from '@chakra-ui/react';
import { request } from '@krapao/api-client';
import { useDownload } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { formatHundredths } from '@krapao/thai';
import { Button, ListRow, Sheet, showError } from '@krapao/ui';
import { FileCode, FileDown, FolderPen, Pin, PinOff, Trash2, UserPen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { deleteThreads, exportThread, fileThread, type ShownThread } from '../../../contract';
import { useChatT } from '../texts';
import { FilingForm } from './filing-form';

interface ThreadSheetProps {
  thread: ShownThread;
  onInstructions(): void;
  onDeleted(): void;
  onClose(): void;
}

/** What a conversation has cost, and all that can be done with it as a whole. */
export function ThreadSheet({
  thread,
  onInstructions,
  onDeleted,
  onClose,
}: ThreadSheetProps): ReactNode {
  const t = useChatT();
  const language = useLanguage();
  const [step, setStep] = useState<'menu' | 'file' | 'delete'>('menu');
  const download = useDownload(exportThread);
  const { id: threadId, pinned } = thread;

  return (
    <Sheet title={t(`thread.${step}`)} onClose={onClose}>
      {step === 'menu' && (
        <>
          <Box color="muted">
            {t('thread.cost', { price: formatHundredths(thread.chargedHundredths) })}
          </Box>
          <ListRow
            icon={FolderPen}
            title={t('thread.file')}
            subtitle={[thread.folder, thread.title].filter(Boolean).join(' / ')}
            onClick={() => setStep('file')}
          />
          <ListRow
            icon={pinned ? PinOff : Pin}
            title={t(pinned ? 'thread.unpin' : 'thread.pin')}
            end=""
            onClick={() => void request(fileThread, { threadId, pinned: !pinned }).catch(showError)}
          />
          {(['pdf', 'markdown'] as const).map((format) => (
            <ListRow
              key={format}
              icon={format === 'pdf' ? FileDown : FileCode}
              title={t(`thread.${format}`)}
              end=""
              onClick={() => download({ threadId, format, language })}
            />
          ))}
          <ListRow icon={UserPen} title={t('instructions.title')} onClick={onInstructions} />
          <ListRow
            icon={Trash2}
            tone="danger"
            title={t('thread.delete')}
            onClick={() => setStep('delete')}
          />
        </>
      )}
      {step === 'file' && <FilingForm thread={thread} onSaved={() => setStep('menu')} />}
      {step === 'delete' && (
        <Stack gap={3}>
          <Box>{t('thread.deleteWarning')}</Box>
          <Button
            variant="danger"
            onClick={() =>
              request(deleteThreads, { threadIds: [threadId] }).then(onDeleted, showError)
            }
          >
            {t('thread.deleteConfirm')}
          </Button>
        </Stack>
      )}
    </Sheet>
  );
}
