import { useCall } from '@krapao/api-client';
import { useFilter } from '@krapao/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { getTasks } from '../../contract';
import { useSync } from '../store';
import { useT } from '../texts';
import { ImprovementIntro, ImprovementResult } from './improvement-sheets';
import { ProgressDialog } from './progress-dialog';
import { resumeSync } from './run-sync';
import { clearStash } from './stash';
import { SyncIntro, SyncResult } from './sync-sheets';

const POLL_MS = 700;

/** Whichever of photo sync and album improvement has something to show, over the gallery. */
export function Tasks(): ReactNode {
  const t = useT();
  const [open, setOpen] = useFilter('open', ['sync', 'improve']);
  const { progress, outcome, hasRun } = useSync();
  const [isImproving, setImproving] = useState(false);
  const { data } = useCall(getTasks, {}, { pollMs: isImproving && POLL_MS });
  const { sync, improvement } = data ?? {};
  if (isImproving !== (improvement?.status === 'running')) setImproving(!isImproving);

  useEffect(() => {
    if (hasRun || sync === undefined) return;
    void (sync ? resumeSync(sync) : clearStash());
  }, [hasRun, sync]);

  if (progress) {
    const texts = {
      title: t('sync.title'),
      step: t(`sync.${progress.step}`),
      note: t('sync.note'),
    };
    return <ProgressDialog {...progress} {...texts} />;
  }
  if (outcome) return <SyncResult outcome={outcome} />;
  if (improvement?.status === 'running') {
    const texts = { title: t('improve.title'), step: t('improve.step'), note: t('improve.note') };
    return <ProgressDialog {...improvement} {...texts} />;
  }
  const close = (): void => setOpen(undefined);
  if (open === 'sync') return <SyncIntro onClose={close} />;
  if (open === 'improve') return <ImprovementIntro onClose={close} />;
  return improvement && <ImprovementResult {...improvement} />;
}
