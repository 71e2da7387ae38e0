import { refresh, request } from '@krapao/api-client';
import { showError } from '@krapao/ui';
import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { getThread, type ShownThread, showVersion } from '../../../contract';
import type { Follow } from './use-follow';
import type { Turns } from './use-turns';

interface Seek {
  /** The turn is further back than has been read. */
  isSeeking: boolean;
  /** Changes to the version that has this turn, and brings it into view. */
  showTurn(jobId: string): void;
}

/** A search's link names a turn with `?at=`. */
export function useSeek(
  thread: ShownThread,
  { turns, forgetEarlier }: Turns,
  { letGo }: Follow,
  scrollToTurn: (index: number) => void,
): Seek {
  const [params, setParams] = useSearchParams();
  const [soughtId, setSoughtId] = useState<string>();
  const linkedId = params.get('at');

  const showTurn = useCallback(
    (jobId: string) => {
      request(showVersion, { jobId }, { refresh: 'skip' })
        .then(() => refresh(getThread))
        .then(() => {
          forgetEarlier();
          setSoughtId(jobId);
        }, showError);
    },
    [forgetEarlier],
  );

  const openLink = useEffectEvent((jobId: string) => {
    setParams({ thread: thread.id }, { replace: true });
    if (turns.some(({ id }) => id === jobId)) setSoughtId(jobId);
    else showTurn(jobId);
  });
  useEffect(() => {
    if (linkedId) openLink(linkedId);
  }, [linkedId]);

  const index = turns.findIndex(({ id }) => id === soughtId);
  const arrive = useEffectEvent(() => {
    setSoughtId(undefined);
    // The last turn's arrows stay under the thumb.
    if (index === turns.length - 1) return;
    letGo();
    scrollToTurn(index);
  });
  useEffect(() => {
    if (index >= 0) arrive();
  }, [index]);

  return { isSeeking: soughtId !== undefined && index < 0, showTurn };
}
