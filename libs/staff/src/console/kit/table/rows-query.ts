/** What `usePagedCall` gives, or `useCall` for a call whose data is a list. */
export interface RowsQuery<Row> {
  data: readonly Row[] | undefined;
  error: unknown;
  refetch(): unknown;
  hasNextPage?: boolean;
  fetchNextPage?(options: { throwOnError: true }): Promise<RowsQuery<Row>>;
}

/** Fetches pages until there are `count` rows, or no more. */
export async function fetchRows<Row>(
  query: RowsQuery<Row>,
  count: number,
): Promise<{ rows: readonly Row[]; more: boolean }> {
  let latest = query;
  while (latest.hasNextPage && latest.fetchNextPage && (latest.data?.length ?? 0) < count) {
    latest = await latest.fetchNextPage({ throwOnError: true });
  }
  return { rows: latest.data ?? [], more: latest.hasNextPage ?? false };
}
