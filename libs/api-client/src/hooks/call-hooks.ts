import type { Call, CallInput, CallOutput, Page } from '@krapao/protocol';
import {
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { request } from '../wire/request';
import { pagedQueryOf, queryOf } from './read-query';

type Read = Call & { readOnly: true };

interface ReadOptions {
  enabled?: boolean;
  /** Reads again this often, in the background. */
  pollMs?: number | false;
}

const QUEUE_POLL_MS = 15_000;

/** Colleagues and members add to staff's queues, so an open one reads itself again. */
const pollOf = ({ follows }: Call): number | false =>
  follows?.includes('queues') ? QUEUE_POLL_MS : false;

interface Source {
  path: string;
  input: unknown;
}

// Beside the result, since adding a field would defeat TanStack's tracking of what a screen reads.
const sources = new WeakMap<object, Source>();

/** The call behind what `useCall` or `usePagedCall` gave. */
export const sourceOf = (query: object): Source | undefined => sources.get(query);

function readFrom<Query extends object>({ path }: Call, input: unknown, query: Query): Query {
  sources.set(query, { path, input });
  return query;
}

export function useCall<C extends Read>(
  call: C,
  input: CallInput<C>,
  { enabled, pollMs }: ReadOptions = {},
): UseQueryResult<CallOutput<C>> {
  const query = useQuery({
    ...queryOf(call, input),
    refetchInterval: pollMs ?? pollOf(call),
    enabled,
  });
  return readFrom(call, input, query);
}

export type ItemOf<C extends Call> = CallOutput<C> extends Page<infer Item> ? Item : never;

/** A list whose call takes `cursor` and gives a `pageOf`. `data` is all the items so far. */
export function usePagedCall<C extends Read>(
  call: C,
  input: CallInput<C>,
): UseInfiniteQueryResult<ItemOf<C>[]> {
  const query = useInfiniteQuery({
    ...pagedQueryOf<ItemOf<C>, ItemOf<C>[]>(call, input),
    refetchInterval: pollOf(call),
    select: ({ pages }) => pages.flatMap(({ items }) => items),
  });
  return readFrom(call, input, query);
}

/** A call made on a tap. A form uses `useCallForm` instead, and a payment `useConfirmation`. */
export function useAction<C extends Call>(
  call: C,
): UseMutationResult<CallOutput<C>, Error, CallInput<C>> {
  return useMutation({ mutationFn: (input) => request(call, input) });
}
