import { useState } from 'react';
import { useKept } from '@krapao/api-client';
import { MINUTE_MS } from '@krapao/thai';
import { authErrors } from '../../contract';
import { useShowResetFailure } from './use-show-reset-failure';

// As long as the server remembers a step.
const STEP_LIFETIME_MS = 10 * MINUTE_MS;

export type ResetFlow = 'auth.forgot-pin' | 'auth.change-pin';

type Step = 'otp' | 'answer' | 'pin' | 'done';

interface ResetStep {
  step: Step;
  goTo(step: Step): void;
  /** Goes on to `next` if the call succeeds. A failure is a toast. */
  advance(call: Promise<unknown>, next: Step): Promise<void>;
}

export function useResetStep(flow: ResetFlow): ResetStep {
  const showFailure = useShowResetFailure();
  const [reached, setReached] = useKept<Step>(flow, STEP_LIFETIME_MS);
  const [isDone, setIsDone] = useState(false);
  const step = isDone ? 'done' : (reached ?? 'otp');

  function goTo(next: Step): void {
    setIsDone(next === 'done');
    setReached(next === 'done' ? undefined : next);
  }
  async function advance(call: Promise<unknown>, next: Step): Promise<void> {
    try {
      await call;
      goTo(next);
    } catch (error) {
      if (authErrors.is(error, 'step_out_of_order')) goTo('otp');
      await showFailure(error);
    }
  }
  return { step, goTo, advance };
}
