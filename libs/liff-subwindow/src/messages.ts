import type { SubWindowEnding } from '@krapao/protocol';

/** What the windows post to each other. Each message also carries the sub-window's `id`. */
export type Message =
  | { status: 'handshake'; appData?: string }
  | { status: 'ready' }
  | { status: 'event'; eventName: string; data: unknown }
  | { status: SubWindowEnding; result?: string };

/** What the parent can listen for. */
export interface Events {
  submit: object;
  cancel: object;
  close: object;
  event: { eventName: string; data: unknown };
  error: Error;
}

export type Emit = <Name extends keyof Events>(name: Name, value: Events[Name]) => void;

/** One sub-window, as its parent sees it. */
export interface Opening {
  target: URL;
  id: string;
  key: string;
  subLiffId: string;
  appData?: string;
  view: Record<string, string>;
  /** Aborted when it has ended, or another has been opened. */
  signal: AbortSignal;
  emit: Emit;
  end(status: SubWindowEnding, result?: string): void;
}

/** The query parameters that tell a page that it is a child. */
export const PARAMS = {
  flag: 'subWindow',
  id: 'subWindowId',
  key: 'subWindowKey',
  msit: 'msit',
} as const;

/** JSON that should hold an object. Anything else counts as an empty one. */
export function parseObject(text: string | undefined): object {
  try {
    const value: unknown = JSON.parse(text ?? '');
    return typeof value === 'object' && value !== null ? value : {};
  } catch {
    return {};
  }
}
