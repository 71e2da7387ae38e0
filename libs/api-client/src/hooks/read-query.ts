import type { Call, CallInput, CallOutput, Page, ReadAnswers } from '@krapao/protocol';
import {
  hashKey,
  type InfiniteData,
  type QueryKey,
  type UseInfiniteQueryOptions,
  type UseQueryOptions,
} from '@tanstack/react-query';
import { request, type RequestOptions } from '../wire/request';
import { queryClient } from './query-client';

/** Time for the screen to appear that an answer was fetched ahead for, so that it does not ask again. */
const AHEAD_MS = 2000;

const metaOf = ({ access, follows }: Call): Pick<Call, 'follows'> & { needsSession: boolean } => ({
  follows,
  needsSession: access !== 'public' && access !== 'line',
});

/** Reading again behind what is already on screen does not show the loading overlay. */
function optionsOf(queryKey: QueryKey): RequestOptions {
  const isRefresh = queryClient.getQueryData(queryKey) !== undefined;
  return { isRefresh, background: isRefresh };
}

type Answer = ReadAnswers[number] | undefined;

/** Answers that come in another request, each for the very next fetch of its query. */
const offered = new Map<string, Promise<Answer>>();
const fetchedAhead = new Set<string>();

export interface QuickRead {
  call: Call;
  input: unknown;
  /** It is the first page of a list. */
  isPaged?: true;
}

export const keyOf = ({ call, input, isPaged }: QuickRead): QueryKey =>
  isPaged ? [call.path, input, 'pages'] : [call.path, input];

const freshMsOf = (hash: string): number => (fetchedAhead.has(hash) ? AHEAD_MS : 0);

async function answerOf(queryKey: QueryKey, call: Call, input: unknown): Promise<unknown> {
  const hash = hashKey(queryKey);
  const ahead = offered.get(hash);
  if (!ahead) fetchedAhead.delete(hash);
  const answer = ahead && (await ahead);
  return answer ? answer.data : request(call, input, optionsOf(queryKey));
}

export function queryOf<C extends Call>(
  call: C,
  input: CallInput<C>,
): UseQueryOptions<CallOutput<C>> {
  const queryKey = keyOf({ call, input });
  return {
    queryKey,
    meta: metaOf(call),
    staleTime: ({ queryHash }) => freshMsOf(queryHash),
    queryFn: () => answerOf(queryKey, call, input) as Promise<CallOutput<C>>,
  };
}

type Cursor = string | undefined;
type PagedQuery<Item, Shown> = UseInfiniteQueryOptions<Page<Item>, Error, Shown, QueryKey, Cursor>;

export function pagedQueryOf<Item, Shown = InfiniteData<Page<Item>>>(
  call: Call,
  input: unknown,
): PagedQuery<Item, Shown> {
  const queryKey = keyOf({ call, input, isPaged: true });
  return {
    queryKey,
    meta: metaOf(call),
    staleTime: ({ queryHash }) => freshMsOf(queryHash),
    queryFn: ({ pageParam: cursor }) =>
      answerOf(queryKey, call, { ...(input as object), cursor }) as Promise<Page<Item>>,
    initialPageParam: undefined,
    getNextPageParam: ({ nextCursor }) => nextCursor,
  };
}

/** Fills a query from an answer that comes another way. Without one, it makes its own call. */
export function fillQuery(read: QuickRead, answer: Promise<Answer>): Promise<void> {
  const hash = hashKey(keyOf(read));
  offered.set(hash, answer);
  fetchedAhead.add(hash);
  const filled = read.isPaged
    ? queryClient.prefetchInfiniteQuery({ ...pagedQueryOf(read.call, read.input), staleTime: 0 })
    : queryClient.prefetchQuery({ ...queryOf(read.call, read.input), staleTime: 0 });
  offered.delete(hash);
  return filled;
}

/** Whether a screen that appeared now would make this call. */
export function isDue(read: QuickRead): boolean {
  const query = queryClient.getQueryCache().find({ queryKey: keyOf(read) });
  if (!query) return true;
  return query.state.fetchStatus === 'idle' && query.isStaleByTime(freshMsOf(query.queryHash));
}
