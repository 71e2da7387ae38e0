import { openStream } from '@krapao/api-client';
import { createParser } from 'eventsource-parser';
import { useEffect, useEffectEvent, useState } from 'react';
import { livePath } from '../../contract/sales';

const RECONNECT_MS = 1000;
/** The server speaks every two seconds. A dropped connection may hang for long before it fails. */
const SILENCE_MS = 5000;

interface Listener {
  onChange(): void;
  onLink(isUp: boolean): void;
}

/** Until the stream ends, as the server makes it do now and then. It throws if that is cut. */
async function listen(path: string, signal: AbortSignal, listener: Listener): Promise<void> {
  const connection = new AbortController();
  const cut = (): void => connection.abort();
  let silence = setTimeout(cut, SILENCE_MS);
  signal.addEventListener('abort', cut);
  try {
    const { ok, body } = await openStream(path, connection.signal);
    if (!ok || !body) throw new Error('The stream was refused.');
    const reader = body.getReader();
    const decoder = new TextDecoder();
    const parser = createParser({ onEvent: listener.onChange });
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      clearTimeout(silence);
      silence = setTimeout(cut, SILENCE_MS);
      listener.onLink(true);
      parser.feed(decoder.decode(next.value, { stream: true }));
    }
  } finally {
    clearTimeout(silence);
    signal.removeEventListener('abort', cut);
  }
}

async function follow(path: string, signal: AbortSignal, listener: Listener): Promise<void> {
  while (!signal.aborted) {
    await listen(path, signal, listener).catch(() => signal.aborted || listener.onLink(false));
    await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS * (1 + Math.random())));
  }
}

/** Calls `onChange` when the store changes, and on each connection. Gives whether it is cut off. */
export function useChanges(storeId: string, enabled: boolean, onChange: () => void): boolean {
  const [isUp, setIsUp] = useState(true);
  const tell = useEffectEvent(onChange);
  useEffect(() => {
    if (!enabled) return undefined;
    const following = new AbortController();
    void follow(livePath(storeId), following.signal, { onChange: () => tell(), onLink: setIsUp });
    return () => following.abort();
  }, [storeId, enabled]);
  return !isUp;
}
