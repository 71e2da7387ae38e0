import { commonErrors } from '@krapao/protocol';

/** The member hears that the fault is ours, and the log why. */
export function storageUnavailable(cause: unknown): never {
  throw Object.assign(commonErrors.refusal('storage_unavailable'), { cause });
}
