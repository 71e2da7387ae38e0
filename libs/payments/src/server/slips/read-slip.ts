import { defineTask, TaskTooHeavy } from '@krapao/load';
import type { SlipReference } from '@krapao/thai';

const search = defineTask<Buffer, SlipReference | undefined>({
  folder: import.meta.dirname,
  name: 'read-slip',
  maxSeconds: 30,
  maxMb: 500,
});

/** A picture that keeps the reader busy for too long is as unreadable as one with no QR. */
export function readSlip(picture: Buffer): Promise<SlipReference | undefined> {
  return search(picture).catch((error: unknown) => {
    if (error instanceof TaskTooHeavy) return undefined;
    throw error;
  });
}
