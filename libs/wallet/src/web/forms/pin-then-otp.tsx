import { useAction } from '@krapao/api-client';
import type { CallInput } from '@krapao/protocol';
import { useSentOtp } from '@krapao/member/web';
import { PinSheet } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { requestWalletOtp, type OtpAnswer } from '../../contract';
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

/** After a reload it asks for the PIN again, and then takes the code that is already on its way. */
export function PinThenOtp({
  purpose,
  label,
  accepts,
  onConfirm,
  onClose,
}: PinThenOtpProps): ReactNode {
  const ask = useAction(requestWalletOtp);
  const { sent, remember, forget } = useSentOtp(`wallet.${purpose}`);
  const [pinCode, setPinCode] = useState<string>();
  const send = (pin: string): Promise<void> =>
    ask.mutateAsync({ purpose, pinCode: pin }).then(remember);

  async function enter(pin: string): Promise<void> {
    if (accepts?.(pin) === false) return;
    if (!sent) await send(pin);
    setPinCode(pin);
  }

  function close(): void {
    forget();
    onClose();
  }

  if (!sent || !pinCode)
    return <PinSheet purpose={label} error={ask.error} onPin={enter} onClose={close} />;
  return (
    <OtpSheet
      sent={sent}
      onResend={() => send(pinCode)}
      onConfirm={(answer) => onConfirm(answer, pinCode).then(forget)}
      onClose={close}
    />
  );
}
