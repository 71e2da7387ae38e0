import type { AppLink } from '@krapao/protocol';

export function movePath(next: AppLink | undefined): AppLink {
  return `/login?${new URLSearchParams({ move: '1', ...(next && { next }) })}`;
}
