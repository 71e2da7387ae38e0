import { Mic } from 'lucide-react';
import { Box, Flex, Stack } from '@chakra-ui/react';
import { refreshAfter } from '@krapao/api-client';
import type { StoredDocument } from '@krapao/media/contract';
import { uploadFile } from '@krapao/media/web';
import { formatHundredths, MINUTE_MS } from '@krapao/thai';
import { Button, IconDisc, Notice, Sheet } from '@krapao/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { AI_AUDIO, aiErrors, mostPrice, startJob, transcriptTool } from '../../../contract';
import { Problem } from '../../job/order-problem';
import { startOrder } from '../../job/start-order';
import { useT } from '../../texts';
import { listedAs, ratesIn } from '../question';
import { useChatT } from '../texts';
import type { Talk } from '../use-conversation';
import { useRecorder } from './use-recorder';

const A_MINUTE = { prompt: '', options: {}, files: [{ pages: null, milliseconds: MINUTE_MS }] };

interface DictationSheetProps {
  talk: Talk;
  onStarted(jobId: string): void;
  onClose(): void;
}

/** Records up to a minute, and orders its transcript within the chat. */
export function DictationSheet({ talk, onStarted, onClose }: DictationSheetProps): ReactNode {
  const t = useChatT();
  const toolsT = useT();
  const tools = talk.tools ?? [];
  const barred = listedAs(tools, transcriptTool.id)?.barred;
  const priceHundredths = mostPrice(transcriptTool, ratesIn(tools, transcriptTool.id), A_MINUTE);

  const ordering = useMutation({
    async mutationFn({ recording, key }: { recording: Blob; key: string }) {
      const sending = { key, signal: new AbortController().signal, onProgress: () => undefined };
      const { id } = await uploadFile<StoredDocument>(AI_AUDIO, recording, sending);
      const { threadId, preset } = talk;
      const order = { tool: transcriptTool.id, inChat: true, threadId, preset: preset?.id };
      return startOrder({ ...order, files: [{ id, name: '' }], priceHundredths });
    },
    onSuccess({ jobId, threadId }) {
      onStarted(jobId);
      onClose();
      if (!talk.threadId) talk.open(threadId);
    },
    onError: (error) => aiErrors.is(error, 'price_changed') && refreshAfter(startJob),
  });
  const recorder = useRecorder((recording) =>
    ordering.mutate({ recording, key: crypto.randomUUID() }),
  );
  const priced = (label: string): string =>
    talk.tools ? toolsT('job.priced', { label, price: formatHundredths(priceHundredths) }) : label;
  const { variables: failed, error } = ordering;

  return (
    <Sheet title={t('dictation.title')} onClose={onClose}>
      <Stack gap={3}>
        <Box color="muted">{t('dictation.about')}</Box>
        {barred && <Problem error={aiErrors.refusal(barred)} />}
        {recorder.state === 'unsupported' && (
          <Notice tone="warning">{t('dictation.unsupported')}</Notice>
        )}
        {recorder.state === 'denied' && (
          <Notice tone="warning">{t('dictation.noMicrophone')}</Notice>
        )}
        {error && <Problem error={error} />}
        {error && failed && recorder.state === 'idle' && (
          <Button variant="secondary" onClick={() => ordering.mutate(failed)}>
            {priced(t('attach.retry'))}
          </Button>
        )}
        {recorder.state === 'recording' ? (
          <>
            <Flex role="timer" align="center" justify="center" gap={3} py={2} textStyle="heading">
              <IconDisc icon={Mic} tone="danger" large />
              {t('dictation.listening', { seconds: recorder.seconds })}
            </Flex>
            <Button disabled={recorder.seconds < 1} onClick={recorder.finish}>
              {priced(t('dictation.finish'))}
            </Button>
          </>
        ) : (
          <Button
            disabled={barred !== null || recorder.state === 'unsupported' || ordering.isPending}
            onClick={recorder.start}
          >
            <Mic size={20} aria-hidden />
            {ordering.isPending ? t('dictation.working') : priced(t('dictation.start'))}
          </Button>
        )}
      </Stack>
    </Sheet>
  );
}
