import type { Call, CallInput, Page } from '@krapao/protocol';
import type { InfiniteData } from '@tanstack/react-query';
import type { ItemOf } from './call-hooks';
import { queryClient } from './query-client';

/** Takes items out of a `usePagedCall` list, where reading it again would fetch every page so far. */
export function dropItems<C extends Call>(
  call: C,
  isGone: (item: ItemOf<C>, input: CallInput<C>) => boolean,
): void {
  for (const query of queryClient.getQueryCache().findAll({ queryKey: [call.path] })) {
    const { queryKey } = query;
    const drop = (): void => {
      const list = queryClient.setQueryData<InfiniteData<Page<ItemOf<C>>>>(
        queryKey,
        (data) =>
          data && {
            ...data,
            pages: data.pages.map((page) => ({
              ...page,
              items: page.items.filter((item) => !isGone(item, queryKey[1] as CallInput<C>)),
            })),
          },
      );
      // An emptied list would say that there is nothing, and never ask for its next page.
      if (list?.pages.at(-1)?.nextCursor && list.pages.every(({ items }) => items.length === 0))
        void queryClient.invalidateQueries({ queryKey });
    };
    // A page that is on its way brings the earlier ones back as they were.
    if (query.state.fetchStatus === 'fetching') query.promise?.then(drop, () => undefined);
    drop();
  }
}
