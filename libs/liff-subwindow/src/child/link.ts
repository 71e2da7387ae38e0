import type { SubWindowEnding } from '@krapao/protocol';

/** A child's way to its parent. */
export interface Link {
  appData(): Promise<string | undefined>;
  end(status: SubWindowEnding, result?: string): Promise<void>;
  sendEvent(eventName: string, data: unknown): Promise<void>;
}
