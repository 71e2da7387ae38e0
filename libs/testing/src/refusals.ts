import { expect } from 'vitest';

export async function refused(
  call: Promise<unknown>,
  code: string,
  details?: object,
): Promise<void> {
  await expect(call).rejects.toMatchObject(details ? { code, details } : { code });
}

/** `accepted`, or the code of the refusal: for comparing several outcomes at once. */
export function outcomeOf(call: Promise<unknown>): Promise<string | undefined> {
  return call.then(
    () => 'accepted',
    ({ code }: { code?: string }) => code,
  );
}
