import { vi } from 'vitest';

/** The next `count` requests to this call reach the server, and their replies are lost. */
export function loseReplies({ path }: { path: string }, count = 1): void {
  const spy = vi.spyOn(globalThis, 'fetch');
  let left = count;
  spy.mockImplementation(async (request, init) => {
    const isLost = (request as Request).url?.endsWith(path) && left-- > 0;
    const response = await realFetch(request, init);
    if (left <= 0) spy.mockRestore();
    if (isLost) throw new TypeError('Failed to fetch');
    return response;
  });
}

const realFetch = fetch;
