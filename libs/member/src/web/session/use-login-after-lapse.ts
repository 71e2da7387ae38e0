import { hasLapsed, onSessionEnd } from '@krapao/api-client';
import { useCurrentLink, withNext } from '@krapao/frame';
import { useNavigate } from '@krapao/ui';
import { useEffect, useEffectEvent } from 'react';

/**
 * Asks for the PIN when a session ends under the member, and then carries on where they were. A public
 * screen would otherwise turn into a guest's without a word. One that was dead on opening asks nothing.
 */
export function useLoginAfterLapse(wasAlive: boolean): void {
  const navigate = useNavigate();
  const here = useCurrentLink();
  const askForPin = useEffectEvent(() => {
    if (wasAlive && hasLapsed()) void navigate(withNext('/login', here), { replace: true });
  });
  useEffect(() => onSessionEnd(() => askForPin()), []);
}
