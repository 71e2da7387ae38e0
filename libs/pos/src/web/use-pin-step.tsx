import { memberErrors, PIN_ERRORS } from '@krapao/member/contract';
import { PinSheet } from '@krapao/ui';
import { type ReactNode, useState } from 'react';

interface PinStep {
  /** Gives what `send` gives, or nothing if the pad is closed. A wrong PIN is asked for again. */
  ask<Result>(send: (pinCode: string) => Promise<Result>): Promise<Result | undefined>;
  sheet: ReactNode;
}

/** The PIN for a change that moves no money by itself. */
export function usePinStep(purpose: string): PinStep {
  const [pad, setPad] = useState<{ onPin(pinCode: string): Promise<void>; onClose(): void }>();
  const [error, setError] = useState<unknown>();

  function ask<Result>(send: (pinCode: string) => Promise<Result>): Promise<Result | undefined> {
    setError(undefined);
    return new Promise<Result | undefined>((resolve, reject) => {
      const onFailure = (failure: Error): void =>
        (memberErrors.is(failure, ...PIN_ERRORS) ? setError : reject)(failure);
      setPad({
        onPin: (pinCode) => send(pinCode).then(resolve, onFailure),
        onClose: () => resolve(undefined),
      });
    }).finally(() => setPad(undefined));
  }
  return { ask, sheet: pad && <PinSheet purpose={purpose} error={error} {...pad} /> };
}
