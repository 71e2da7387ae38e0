import { Refusal } from '@krapao/protocol';

/** Whether the same file may yet succeed. */
export const mayPass = (error: unknown): boolean =>
  !(error instanceof Refusal) || error.status >= 500 || error.status === 429;
