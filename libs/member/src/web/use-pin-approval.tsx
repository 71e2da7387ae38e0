import type { Confirmation } from '@krapao/api-client';
import { useErrorText } from '@krapao/i18n';
import { PinSheet } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { memberErrors, PIN_ERRORS } from '../contract';

interface PinApproval {
  /** A refusal that is not about the PIN, for the screen to show. */
  problem: string | undefined;
  sheet: ReactNode;
  ask(): void;
  /** For an order that needs no PIN. */
  close(): void;
}

/** The PIN sheet of a payment. Once a PIN is in, it stays only while that is being checked or was wrong. */
export function usePinApproval(
  { phase, refusal }: Pick<Confirmation<unknown>, 'phase' | 'refusal'>,
  purpose: string,
  onPin: (pinCode: string) => Promise<void>,
): PinApproval {
  const [pad, setPad] = useState<'closed' | 'open' | 'entered'>('closed');
  const aboutPin = memberErrors.is(refusal, ...PIN_ERRORS);
  const isShown = pad === 'open' || (pad === 'entered' && (phase === 'sending' || aboutPin));
  const close = (): void => setPad('closed');

  function enter(pinCode: string): Promise<void> {
    setPad('entered');
    return onPin(pinCode);
  }

  return {
    problem: useErrorText(aboutPin ? null : refusal),
    sheet: isShown && (
      <PinSheet purpose={purpose} error={aboutPin && refusal} onPin={enter} onClose={close} />
    ),
    ask: () => setPad('open'),
    close,
  };
}
