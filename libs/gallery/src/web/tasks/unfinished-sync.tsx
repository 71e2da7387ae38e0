import { Stack } from '@chakra-ui/react';
import { useAction, useCall } from '@krapao/api-client';
import { Button, Notice, Panel, showError } from '@krapao/ui';
import type { ReactNode } from 'react';
import { closeTask, getTasks } from '../../contract';
import { useSync } from '../store';
import { useT } from '../texts';
import { AddPhotosButton } from './add-photos-button';
import { resumeSync } from './run-sync';
import { clearStash } from './stash';

export function UnfinishedSync(): ReactNode {
  const t = useT();
  const sync = useCall(getTasks, {}).data?.sync;
  const { progress, outcome, lacksCopies } = useSync();
  const close = useAction(closeTask);
  if (!sync || progress || outcome) return null;

  const { total, pending, albumId } = sync;
  return (
    <Panel>
      <Stack gap={2}>
        <Notice tone="warning">
          {t('sync.unfinished', { done: total - pending.length, total })}{' '}
          {lacksCopies && t('sync.chooseAgainHint')}
        </Notice>
        {lacksCopies ? (
          <AddPhotosButton albumId={albumId ?? undefined} label={t('sync.chooseAgain')} />
        ) : (
          <Button onClick={() => void resumeSync(sync)}>{t('sync.resume')}</Button>
        )}
        <Button
          variant="plain"
          onClick={() => void close.mutateAsync({ task: 'sync' }).then(clearStash, showError)}
        >
          {t('sync.giveUp')}
        </Button>
      </Stack>
    </Panel>
  );
}
