import { openStream, refreshAfter } from '@krapao/api-client';
import { createParser } from 'eventsource-parser';
import { useEffect, useState } from 'react';
import { isActive, stopJob, streamPath, type Progress, type ShownJob } from '../../contract';

const RECONNECT_MS = 1000;
const GONE = [401, 403, 404];

/** Reads until the job ends. After a drop it goes on from the text that it has. */
async function follow(
  jobId: string,
  signal: AbortSignal,
  show: (progress: Progress) => void,
): Promise<void> {
  let text = '';
  let ended = false;
  function onEvent({ data }: { data: string }): void {
    const progress = JSON.parse(data) as Progress;
    text += progress.text;
    ended = !isActive(progress.status);
    show({ ...progress, text });
  }
  async function read(): Promise<void> {
    const response = await openStream(`${streamPath(jobId)}?from=${text.length}`, signal);
    ended = GONE.includes(response.status);
    if (!response.ok || !response.body) return;
    const reader = response.body.getReader();
    const decoder = new TextDecoder();
    const parser = createParser({ onEvent });
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      parser.feed(decoder.decode(next.value, { stream: true }));
    }
  }
  // The effect ends this loop once the thread, read again, shows that the job has ended.
  while (!signal.aborted) {
    await read().catch(() => undefined);
    if (ended && !signal.aborted) await refreshAfter(stopJob);
    await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
  }
}

export function useProgress({ id, status, text }: ShownJob): Progress {
  const [live, setLive] = useState<Progress>();
  const active = isActive(status);
  useEffect(() => {
    if (!active) return undefined;
    const reading = new AbortController();
    void follow(id, reading.signal, setLive);
    return () => reading.abort();
  }, [id, active]);
  return active && live ? live : { status, text, place: 0 };
}
