import { request } from '@krapao/api-client';
import { useEffect, useMemo } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { saveDraft } from '../../contract';
import type { Values } from './application';

const PAUSE_MS = 1500;

/** Sends one save at a time, so that an older one cannot land last, and none that changes nothing. */
function createSaver(getValues: () => Values): () => Promise<void> {
  let saved = JSON.stringify(getValues());
  let queue = Promise.resolve();
  async function send(): Promise<void> {
    const form = getValues();
    const text = JSON.stringify(form);
    if (text === saved || !form.consent) return;
    await request(saveDraft, { form }, { background: true });
    saved = text;
  }
  return () => (queue = queue.then(send, send));
}

/** Saves when typing pauses and when the member leaves. Gives the way to save now. */
export function useAutosave({ getValues, subscribe }: UseFormReturn<Values>): () => Promise<void> {
  const save = useMemo(() => createSaver(getValues), [getValues]);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    // A failure here is tried again, and shown, at the next step.
    const saveQuietly = (): void => void save().catch(() => undefined);
    const unsubscribe = subscribe({
      formState: { values: true },
      callback() {
        clearTimeout(timer);
        timer = setTimeout(saveQuietly, PAUSE_MS);
      },
    });
    document.addEventListener('visibilitychange', saveQuietly);
    return () => {
      clearTimeout(timer);
      unsubscribe();
      document.removeEventListener('visibilitychange', saveQuietly);
      saveQuietly();
    };
  }, [save, subscribe]);
  return save;
}
