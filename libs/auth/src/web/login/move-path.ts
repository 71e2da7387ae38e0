export function movePath(next: string | undefined): string {
  return `/login?${new URLSearchParams({ move: '1', ...(next && { next }) })}`;
}
