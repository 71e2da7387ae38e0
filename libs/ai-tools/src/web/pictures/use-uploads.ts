import type { Picture } from '@krapao/media/contract';
import { uploadFile } from '@krapao/media/web';
import { useEffect, useRef, useState } from 'react';
import type { Framing, PictureTool, ShownFile } from '../../contract';
import { referenceFileOf, sourceFilesOf } from './canvas/files-of';
import type { PictureDraft } from './use-draft';

interface Uploads {
  /** Set while they run. */
  percent?: number;
  error?: unknown;
  /** Undefined after a failure or a cancel. */
  send(): Promise<ShownFile[] | undefined>;
  cancel(): void;
  /** For files that a job has taken, or the server has swept. */
  forget(): void;
}

/** A draft's pictures go up once, so an order that is sent again is the same order. */
export function useUploads(
  tool: PictureTool,
  { source, reference }: PictureDraft,
  framing: Framing | undefined,
): Uploads {
  const [state, setState] = useState<Pick<Uploads, 'percent' | 'error'>>({});
  const running = useRef<AbortController>(undefined);
  const sent = useRef<{ of: unknown[]; files: ShownFile[] }>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function upload(signal: AbortSignal): Promise<ShownFile[]> {
    const rendered = [
      ...(source && framing ? await sourceFilesOf(source, framing, tool.source?.editor) : []),
      ...(reference ? [await referenceFileOf(reference)] : []),
    ];
    const total = rendered.reduce((sum, { content }) => sum + content.size, 0);
    const files = [];
    let done = 0;
    for (const { purpose, content } of rendered) {
      const onProgress = (percent: number): void =>
        setState({ percent: Math.floor((100 * done + percent * content.size) / total) });
      const { id } = await uploadFile<Picture>(purpose, content, {
        key: crypto.randomUUID(),
        signal,
        onProgress,
      });
      files.push({ id, name: '' });
      done += content.size;
    }
    return files;
  }

  async function send(): Promise<ShownFile[] | undefined> {
    const of = [source, reference, JSON.stringify(framing)];
    if (sent.current?.of.every((part, index) => part === of[index])) return sent.current.files;
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    setState({ percent: 0 });
    try {
      sent.current = { of, files: await upload(signal) };
      setState({});
      return signal.aborted ? undefined : sent.current.files;
    } catch (error) {
      if (!signal.aborted) setState({ error });
      return undefined;
    }
  }

  return {
    ...state,
    send,
    cancel() {
      running.current?.abort();
      setState({});
    },
    forget: () => (sent.current = undefined),
  };
}
