import { Stack } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { Button, DetailList, Notice, Sheet, showError } from '@krapao/ui';
import type { ReactNode } from 'react';
import { beginImprovement, closeTask, type Improvement } from '../../contract';
import { useT } from '../texts';

export function ImprovementIntro({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const { mutateAsync, isPending } = useAction(beginImprovement);
  return (
    <Sheet title={t('improve.title')} onClose={onClose}>
      <Stack gap={4}>
        <p>{t('improve.intro')}</p>
        <Button disabled={isPending} onClick={() => void mutateAsync({}).then(onClose, showError)}>
          {t('improve.start')}
        </Button>
      </Stack>
    </Sheet>
  );
}

export function ImprovementResult({ status, done, changed }: Improvement): ReactNode {
  const t = useT();
  const begin = useAction(beginImprovement);
  const forget = useAction(closeTask);
  const close = (): void => forget.mutate({ task: 'improvement' });
  const isStalled = status === 'stalled';
  // Closed even if the server cannot be told.
  if (!forget.isIdle) return null;
  return (
    <Sheet title={t(isStalled ? 'improve.title' : 'improve.finished')} onClose={close}>
      <Stack gap={4}>
        <Notice tone="warning">{isStalled && t('improve.stalled')}</Notice>
        <DetailList
          rows={[
            { label: t('improve.checked'), value: String(done) },
            { label: t('improve.changed'), value: String(changed) },
          ]}
        />
        <Button onClick={isStalled ? () => void begin.mutateAsync({}).catch(showError) : close}>
          {t(isStalled ? 'improve.again' : 'ok')}
        </Button>
      </Stack>
    </Sheet>
  );
}
