import { useEffect, useRef, useState } from 'react';
import type { DocumentPurpose, Purpose } from '../contract';
import { mayPass } from './may-pass';
import { uploadFile } from './upload-file';

interface Upload {
  /** Set while it runs. */
  percent?: number;
  error?: unknown;
  /** Set when the same picture may yet succeed. */
  retry?(): void;
  start(file: Blob): void;
  cancel(): void;
}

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
      const stored = await uploadFile<Stored>(purpose, file, { key, pass, signal, onProgress });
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
