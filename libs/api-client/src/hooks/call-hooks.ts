import type { Call, CallInput, CallOutput, Page } from '@krapao/protocol';
import {
  useInfiniteQuery,
  useMutation,
  useQuery,
  type QueryKey,
  type UseInfiniteQueryResult,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { request } from '../wire/request';
import { queryClient } from './query-client';

type Read = Call & { readOnly: true };

interface ReadOptions {
  enabled?: boolean;
  /** Reads again this often, in the background. */
  pollMs?: number | false;
}

const metaOf = ({ access, follows }: Call): Pick<Call, 'follows'> & { needsSession: boolean } => ({
  follows,
  needsSession: access !== 'public' && access !== 'line',
});

/** Reading again behind what is already on screen does not show the loading overlay. */
function isRefresh(queryKey: QueryKey): boolean {
  return queryClient.getQueryData(queryKey) !== undefined;
}

export function useCall<C extends Read>(
  call: C,
  input: CallInput<C>,
  { enabled, pollMs }: ReadOptions = {},
): UseQueryResult<CallOutput<C>> {
  return useQuery({
    queryKey: [call.path, input],
    queryFn: ({ queryKey }) => request(call, input, { background: isRefresh(queryKey) }),
    meta: metaOf(call),
    refetchInterval: pollMs,
    enabled,
  });
}

export type ItemOf<C extends Call> = CallOutput<C> extends Page<infer Item> ? Item : never;

/** A list whose call takes `cursor` and gives a `pageOf`. `data` is all the items so far. */
export function usePagedCall<C extends Read>(
  call: C,
  input: CallInput<C>,
): UseInfiniteQueryResult<ItemOf<C>[]> {
  return useInfiniteQuery({
    queryKey: [call.path, input, 'pages'],
    queryFn: async ({ queryKey, pageParam: cursor }) => {
      const paged = { ...(input as object), cursor } as CallInput<C>;
      return (await request(call, paged, { background: isRefresh(queryKey) })) as Page<ItemOf<C>>;
    },
    meta: metaOf(call),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
  });
}

/** A call made on a tap. A form uses `useCallForm` instead, and a payment `useConfirmation`. */
export function useAction<C extends Call>(
  call: C,
): UseMutationResult<CallOutput<C>, Error, CallInput<C>> {
  return useMutation({ mutationFn: (input) => request(call, input) });
}
