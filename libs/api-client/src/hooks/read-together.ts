import {
  MOST_READS_TOGETHER,
  requestReads,
  type AskedReads,
  type Call,
  type CallInput,
  type ReadAnswers,
} from '@krapao/protocol';
import { request } from '../wire/request';
import { queryClient } from './query-client';
import { fillQuery, isDue, keyOf, type QuickRead } from './read-query';

/** The input must equal the one that the screen gives `useCall`. */
export function readOf<C extends Call & { quick: true }>(call: C, input: CallInput<C>): QuickRead {
  return { call, input };
}

/** The same for the first page of a `usePagedCall`. */
export const firstPageOf: typeof readOf = (call, input) => ({ call, input, isPaged: true });

/** Whether there is something to show for it, however old. */
export const isRead = (read: QuickRead): boolean =>
  queryClient.getQueryData(keyOf(read)) !== undefined;

/** For a request that carries `reads`. `keep` gives its answers to the screens that will want them. */
export function askAlong(wanted: readonly QuickRead[]): {
  reads: AskedReads;
  keep(answers: Promise<ReadAnswers | undefined> | ReadAnswers | undefined): Promise<unknown>;
} {
  const distinct = new Map(wanted.map((read) => [JSON.stringify(keyOf(read)), read]));
  const asked = [...distinct.values()].slice(0, MOST_READS_TOGETHER);
  return {
    reads: asked.map(({ call, input }) => ({ path: call.path, input })),
    keep: (answers) =>
      Promise.all(
        asked.map((read, index) =>
          fillQuery(
            read,
            Promise.resolve(answers).then((all) => all?.[index]),
          ),
        ),
      ),
  };
}

/** Makes in one request those that are due. It never fails: each query keeps its own error. */
export async function readTogether(wanted: readonly QuickRead[]): Promise<void> {
  const due = wanted.filter(isDue);
  if (due.length === 0) return;
  const { reads, keep } = askAlong(due);
  const isRefresh = due.every(isRead);
  await keep(
    request(requestReads, { reads }, { isRefresh, background: isRefresh }).then(
      ({ answers }) => answers,
      () => undefined,
    ),
  );
}
