import { sendFile } from '@krapao/api-client';
import { Refusal } from '@krapao/protocol';
import { useEffect, useRef, useState } from 'react';
import {
  MAX_PHOTO_BYTES,
  mediaErrors,
  PHOTO_LIMITS,
  uploadPath,
  type Picture,
  type Purpose,
} from '../contract';
import { shrink } from './shrink';

// The server's two minutes for receiving, and one more for its work.
const TIMEOUT_MS = 180_000;

interface Upload {
  /** Set while it runs. */
  percent?: number;
  error?: unknown;
  /** Set when the same picture may yet succeed. */
  retry?(): void;
  start(file: Blob): void;
  cancel(): void;
}

const mayPass = (error: unknown): boolean =>
  !(error instanceof Refusal) || error.status >= 500 || error.status === 429;

export function useUpload(
  purpose: Purpose,
  onUploaded: (picture: Picture) => unknown,
  pass?: string,
): Upload {
  const [state, setState] = useState<Pick<Upload, 'percent' | 'error' | 'retry'>>({});
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function attempt(file: Blob, key: string): Promise<void> {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const onProgress = (percent: number): void => setState({ percent });
    onProgress(0);
    try {
      if (file.size > MAX_PHOTO_BYTES) throw mediaErrors.refusal('file_too_large', PHOTO_LIMITS);
      const content = await shrink(file, purpose.longestSide);
      const sending = { key, pass, signal, onProgress, timeoutMs: TIMEOUT_MS };
      const picture = await sendFile<Picture>(uploadPath(purpose.name), content, sending);
      setState({});
      await onUploaded(picture);
    } catch (error) {
      if (signal.aborted) return;
      setState({ error, retry: mayPass(error) ? () => void attempt(file, key) : undefined });
    }
  }

  return {
    ...state,
    start: (file) => void attempt(file, crypto.getRandomValues(new Uint32Array(4)).join('-')),
    cancel() {
      running.current?.abort();
      setState({});
    },
  };
}
