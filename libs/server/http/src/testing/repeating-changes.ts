import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { WireClient } from './wire-client';

/**
 * Sends each change that succeeds a second time, as an app does whose reply was lost. So every call
 * that a test makes shows that it answers the same again, and the test that it happened once.
 */
export function repeatingChanges(client: WireClient): WireClient {
  return {
    ...client,
    async call(call, input, given) {
      const options = { idempotencyKey: randomUUID(), ...given };
      const first = await client.call(call, input, options);
      // A payment's repeat counts against its caller's limit, and has tests of its own.
      if (call.readOnly || call.repeatable || call.movesValue) return first;
      if (!isDeepStrictEqual(await client.call(call, input, options), first))
        throw new Error(`${call.path} answered a repeat otherwise than the first time.`);
      return first;
    },
  };
}
