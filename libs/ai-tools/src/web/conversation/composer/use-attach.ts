import type { DocumentPurpose, Picture, Purpose, StoredDocument } from '@krapao/media/contract';
import { mayPass, uploadFile } from '@krapao/media/web';
import { useEffect, useRef, useState } from 'react';
import type { ShownFile } from '../../../contract';

type AnyPurpose = Purpose | DocumentPurpose;

interface Attaching {
  /** Set while it runs. */
  percent?: number;
  error?: unknown;
  /** Set when the files that are left may yet succeed. */
  retry?(): void;
  start(purpose: AnyPurpose, files: Blob[]): void;
  cancel(): void;
}

async function upload(
  purpose: AnyPurpose,
  file: Blob,
  sending: Parameters<typeof uploadFile>[2],
): Promise<ShownFile> {
  const named = { purpose: purpose.name, name: file instanceof File ? file.name.slice(-255) : '' };
  if ('kind' in purpose) {
    const document = await uploadFile<StoredDocument>(purpose, file, sending);
    return { ...named, id: document.id, document };
  }
  const picture = await uploadFile<Picture>(purpose, file, sending);
  return { ...named, id: picture.id, picture };
}

/** Uploads files in turn. Those that arrived before a failure are handed over all the same. */
export function useAttach(onUploaded: (files: ShownFile[], isAll: boolean) => void): Attaching {
  const [state, setState] = useState<Omit<Attaching, 'start' | 'cancel'>>({});
  const running = useRef<AbortController>(undefined);
  const handOver = useRef(onUploaded);
  useEffect(() => void (handOver.current = onUploaded));
  useEffect(() => () => running.current?.abort(), []);

  async function attempt(purpose: AnyPurpose, queue: { file: Blob; key: string }[]): Promise<void> {
    const { signal } = (running.current = new AbortController());
    const arrived: ShownFile[] = [];
    const onProgress = (percent: number): void =>
      setState({ percent: Math.round((100 * arrived.length + percent) / queue.length) });
    try {
      onProgress(0);
      for (const { file, key } of queue)
        arrived.push(await upload(purpose, file, { key, signal, onProgress }));
      setState({});
    } catch (error) {
      const retry = (): void => void attempt(purpose, queue.slice(arrived.length));
      setState(signal.aborted ? {} : { error, retry: mayPass(error) ? retry : undefined });
    }
    if (arrived.length > 0) handOver.current(arrived, arrived.length === queue.length);
  }

  return {
    ...state,
    start: (purpose, files) =>
      void attempt(
        purpose,
        files.map((file) => ({ file, key: crypto.randomUUID() })),
      ),
    cancel: () => running.current?.abort(),
  };
}
