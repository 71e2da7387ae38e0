import { useAction } from '@krapao/api-client';
import type { CallInput } from '@krapao/protocol';
import { PinSheet } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { requestWalletOtp, type OtpAnswer, type OtpSent } from '../../contract';
import { OtpSheet } from './otp-sheet';

interface PinThenOtpProps {
  purpose: CallInput<typeof requestWalletOtp>['purpose'];
  /** Shown above the PIN pad. */
  label: string;
  /** May stop the flow before a code is sent. */
  accepts?(pinCode: string): boolean;
  onConfirm(answer: OtpAnswer, pinCode: string): Promise<unknown>;
  onClose(): void;
}

export function PinThenOtp({
  purpose,
  label,
  accepts,
  onConfirm,
  onClose,
}: PinThenOtpProps): ReactNode {
  const ask = useAction(requestWalletOtp);
  const [passed, setPassed] = useState<{ pinCode: string; sent: OtpSent }>();

  async function send(pinCode: string): Promise<void> {
    if (accepts?.(pinCode) === false) return;
    setPassed({ pinCode, sent: await ask.mutateAsync({ purpose, pinCode }) });
  }

  if (!passed) return <PinSheet purpose={label} error={ask.error} onPin={send} onClose={onClose} />;
  const { pinCode, sent } = passed;
  return (
    <OtpSheet
      first={sent}
      onResend={() => ask.mutateAsync({ purpose, pinCode })}
      onConfirm={(answer) => onConfirm(answer, pinCode)}
      onClose={onClose}
    />
  );
}
