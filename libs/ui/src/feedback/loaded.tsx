import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import { Suspense, useDeferredValue, useEffect, useRef, type ReactNode } from 'react';
import { Button } from '../controls/button';
import { useT } from '../texts';
import { ErrorState } from './empty-state';
import { SkeletonRows } from './placeholders';

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: unknown; refetch(): unknown };
  skeleton?: ReactNode;
  children(data: Data): ReactNode;
}

/** A skeleton, then the data or an error with a retry. A failed refresh keeps what was shown. */
export function Loaded<Data>({
  query,
  skeleton = <SkeletonRows />,
  children,
}: LoadedProps<Data>): ReactNode {
  // A paged list is long, so it renders in slices and the phone goes on answering.
  const hasArrived = useDeferredValue(query.data !== undefined || !('fetchNextPage' in query));
  if (query.data === undefined)
    return query.error ? <ErrorState error={query.error} onRetry={query.refetch} /> : skeleton;
  // Content that still waits for its texts must not hide a field that is being typed in.
  return hasArrived ? <Suspense fallback={skeleton}>{children(query.data)}</Suspense> : skeleton;
}

/** The end of an endless list: fetches the next page as it comes near, or on a tap. */
export function LoadMore({ query }: { query: UseInfiniteQueryResult }): ReactNode {
  const t = useT();
  const { isFetching, isFetchingNextPage, isFetchNextPageError, fetchNextPage } = query;
  // With the list, or it would come into view under the skeleton.
  const hasNextPage = useDeferredValue(query.hasNextPage) && query.hasNextPage;
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!button.current || isFetching || !('IntersectionObserver' in window)) return undefined;
    const observer = new IntersectionObserver(
      // On a busy phone several changes arrive together, oldest first.
      (entries) => entries.at(-1)?.isIntersecting && void fetchNextPage(),
      { rootMargin: '400px' },
    );
    observer.observe(button.current);
    return () => observer.disconnect();
  }, [hasNextPage, isFetching, fetchNextPage]);

  if (isFetchingNextPage) return <SkeletonRows rows={1} />;
  if (isFetchNextPageError) return <ErrorState error={query.error} onRetry={fetchNextPage} />;
  return (
    hasNextPage && (
      <Button ref={button} variant="plain" onClick={() => fetchNextPage()}>
        {t('loadMore')}
      </Button>
    )
  );
}
