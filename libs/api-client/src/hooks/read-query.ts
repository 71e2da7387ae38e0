import type { Call, CallInput, CallOutput, ReadAnswers } from '@krapao/protocol';
import { hashKey, type QueryKey, type UseQueryOptions } from '@tanstack/react-query';
import { request, type RequestOptions } from '../wire/request';
import { queryClient } from './query-client';

/** Time for the screen to appear that an answer was fetched ahead for, so that it does not ask again. */
const AHEAD_MS = 2000;

export const metaOf = ({
  access,
  follows,
}: Call): Pick<Call, 'follows'> & { needsSession: boolean } => ({
  follows,
  needsSession: access !== 'public' && access !== 'line',
});

/** Reading again behind what is already on screen does not show the loading overlay. */
export function optionsOf(queryKey: QueryKey): RequestOptions {
  const isRefresh = queryClient.getQueryData(queryKey) !== undefined;
  return { isRefresh, background: isRefresh };
}

type Answer = ReadAnswers[number] | undefined;

/** Answers that come in another request, each for the very next fetch of its query. */
const offered = new Map<string, Promise<Answer>>();
const fetchedAhead = new Set<string>();

export function queryOf<C extends Call>(
  call: C,
  input: CallInput<C>,
): UseQueryOptions<CallOutput<C>> {
  const queryKey = [call.path, input];
  const hash = hashKey(queryKey);
  return {
    queryKey,
    meta: metaOf(call),
    staleTime: () => (fetchedAhead.has(hash) ? AHEAD_MS : 0),
    async queryFn() {
      const ahead = offered.get(hash);
      if (!ahead) fetchedAhead.delete(hash);
      const answer = ahead && (await ahead);
      return answer ? (answer.data as CallOutput<C>) : request(call, input, optionsOf(queryKey));
    },
  };
}

/** Fills a query from an answer that comes another way. Without one, it makes its own call. */
export function fillQuery(call: Call, input: unknown, answer: Promise<Answer>): Promise<void> {
  const query = queryOf(call, input);
  const hash = hashKey(query.queryKey);
  offered.set(hash, answer);
  fetchedAhead.add(hash);
  const filled = queryClient.prefetchQuery({ ...query, staleTime: 0 });
  offered.delete(hash);
  return filled;
}

/** Whether a screen that appeared now would make this call. */
export function isDue(call: Call, input: unknown): boolean {
  const query = queryClient.getQueryCache().find({ queryKey: [call.path, input] });
  if (!query) return true;
  const freshMs = fetchedAhead.has(query.queryHash) ? AHEAD_MS : 0;
  return query.state.fetchStatus === 'idle' && query.isStaleByTime(freshMs);
}
