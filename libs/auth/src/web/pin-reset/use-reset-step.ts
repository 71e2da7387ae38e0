import { showError } from '@krapao/ui';
import { useState } from 'react';
import { authErrors } from '../../contract';

type Step = 'otp' | 'answer' | 'pin' | 'done';

interface ResetStep {
  step: Step;
  goTo(step: Step): void;
  /** Goes on to `next` if the call succeeds. A failure is a toast. */
  advance(call: Promise<unknown>, next: Step): Promise<void>;
}

export function useResetStep(): ResetStep {
  const [step, goTo] = useState<Step>('otp');
  async function advance(call: Promise<unknown>, next: Step): Promise<void> {
    try {
      await call;
      goTo(next);
    } catch (error) {
      if (authErrors.is(error, 'step_out_of_order')) goTo('otp');
      await showError(error);
    }
  }
  return { step, goTo, advance };
}
