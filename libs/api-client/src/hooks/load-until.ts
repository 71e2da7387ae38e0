/** What `usePagedCall` gives, or `useCall` for a call whose data is a list. */
export interface ListQuery<Item> {
  data: readonly Item[] | undefined;
  hasNextPage?: boolean;
  fetchNextPage?(options: { throwOnError: true }): Promise<ListQuery<Item>>;
}

/**
 * Fetches pages until `isEnough` says so, or there are no more. Whatever acts on "all" of a list
 * needs this, since a screen holds only the pages that it has shown.
 */
export async function loadUntil<Item>(
  query: ListQuery<Item>,
  isEnough: (items: readonly Item[]) => boolean,
): Promise<{ items: readonly Item[]; more: boolean }> {
  let latest = query;
  while (latest.hasNextPage && latest.fetchNextPage && !isEnough(latest.data ?? [])) {
    latest = await latest.fetchNextPage({ throwOnError: true });
  }
  return { items: latest.data ?? [], more: latest.hasNextPage ?? false };
}
