import { MINUTE_MS } from '@krapao/thai';
import { useEffect, useState } from 'react';
import { wakeSpeaker } from './chime';

export const IDLE_MINUTES = 15;
const SIGNS = ['click', 'keydown'];

/** `waiting` until the first tap, which sound needs, and `idle` long after the last. */
export function usePresence(): 'waiting' | 'here' | 'idle' {
  const tapped = 'userActivation' in navigator && navigator.userActivation.hasBeenActive;
  const [presence, setPresence] = useState<'waiting' | 'here' | 'idle'>(
    tapped ? 'here' : 'waiting',
  );

  useEffect(() => {
    const countDown = (): ReturnType<typeof setTimeout> =>
      setTimeout(() => setPresence('idle'), IDLE_MINUTES * MINUTE_MS);
    let timer = countDown();
    function notice(): void {
      wakeSpeaker();
      clearTimeout(timer);
      timer = countDown();
      setPresence('here');
    }
    wakeSpeaker();
    for (const sign of SIGNS) document.addEventListener(sign, notice);
    return () => {
      clearTimeout(timer);
      for (const sign of SIGNS) document.removeEventListener(sign, notice);
    };
  }, []);
  return presence;
}
