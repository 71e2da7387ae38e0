import { useEffect, useRef, useState } from 'react';
import { ANY_SHAPE, type Framing, type PictureTool, type ShownFile } from '../../contract';
import { framingOf } from './canvas/photo';
import type { Sending } from './send-photo';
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
    const sendings: Sending[] = [];
    if (source && framing)
      sendings.push({ as: 'source', photo: source, framing, editor: tool.source?.editor });
    if (reference)
      sendings.push({
        as: 'reference',
        photo: reference,
        framing: framingOf(reference, ANY_SHAPE),
      });
    if (sendings.length === 0) return [];
    const { sendPhotos } = await import('./send-photo');
    const ids = await sendPhotos(sendings, signal, (percent) => setState({ percent }));
    return ids.map((id) => ({ id, name: '' }));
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
