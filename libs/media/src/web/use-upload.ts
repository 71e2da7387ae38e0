import { sendFile } from '@krapao/api-client';
import { Refusal } from '@krapao/protocol';
import { useEffect, useRef, useState } from 'react';
import {
  DOCUMENT_LIMITS,
  mediaErrors,
  PHOTO_LIMITS,
  uploadPath,
  type DocumentPurpose,
  type Purpose,
} from '../contract';
import { shrink } from './shrink';

// The server's ten minutes for receiving, and one more for its work.
const TIMEOUT_MS = 660_000;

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

export function useUpload<Stored>(
  purpose: Purpose | DocumentPurpose,
  onUploaded: (stored: Stored, fileName: string) => unknown,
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
      const { maxMb } = 'kind' in purpose ? DOCUMENT_LIMITS[purpose.kind] : PHOTO_LIMITS;
      if (file.size > maxMb * 2 ** 20) throw mediaErrors.refusal('file_too_large', { maxMb });
      const content = 'kind' in purpose ? file : await shrink(file, purpose.longestSide);
      const sending = { key, pass, signal, onProgress, timeoutMs: TIMEOUT_MS };
      const stored = await sendFile<Stored>(uploadPath(purpose.name), content, sending);
      setState({});
      await onUploaded(stored, file instanceof File ? file.name : '');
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
