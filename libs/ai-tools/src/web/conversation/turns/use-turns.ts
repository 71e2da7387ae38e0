import { request } from '@krapao/api-client';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useCallback, useMemo, useReducer, useState } from 'react';
import { getThread, type ShownJob, type ShownThread } from '../../../contract';

export interface Turns {
  /** Oldest first, as far back as they have been read. */
  turns: ShownJob[];
  hasEarlier: boolean;
  earlier: UseMutationResult<unknown, Error, void>;
  /** For a change of version: a turn that was read before may have gained one since. */
  forgetEarlier(): void;
}

/**
 * Only a thread's end is read again after each answer. The turns before it have ended, so they
 * are read once, and found from there by their parents.
 */
export function useTurns({ id: threadId, jobs: latest }: ShownThread): Turns {
  const [known] = useState(() => new Map<string | null, ShownJob>());
  const [pages, countPage] = useReducer((count: number) => count + 1, 0);

  const turns = useMemo(() => {
    for (const job of latest) known.set(job.id, job);
    const branch: ShownJob[] = [];
    for (let job = latest.at(-1); job; job = known.get(job.parentId)) branch.push(job);
    return branch.reverse();
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Each page adds to `known`.
  }, [latest, known, pages]);

  const earlier = useMutation({
    async mutationFn() {
      const input = { threadId, beforeJobId: turns[0]?.id };
      const { jobs } = await request(getThread, input, { background: true });
      for (const job of jobs) known.set(job.id, job);
      countPage();
    },
  });
  const forgetEarlier = useCallback(() => {
    known.clear();
    countPage();
  }, [known]);
  return { turns, hasEarlier: Boolean(turns[0]?.parentId), earlier, forgetEarlier };
}
