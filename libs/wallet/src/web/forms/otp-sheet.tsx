import { OtpForm } from '@krapao/member/web';
import { Sheet } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import type { OtpAnswer, OtpSent } from '../../contract';
import { useT } from '../texts';

interface OtpSheetProps {
  first: OtpSent;
  onResend(): Promise<OtpSent>;
  onConfirm(answer: OtpAnswer): Promise<unknown>;
  onClose(): void;
}

export function OtpSheet({ first, onResend, onConfirm, onClose }: OtpSheetProps): ReactNode {
  const t = useT();
  const [sent, setSent] = useState(first);
  return (
    <Sheet title={t('otp.title')} onClose={onClose}>
      <OtpForm
        {...sent}
        onResend={() => onResend().then(setSent)}
        onConfirm={(otpPin) => onConfirm({ otpRef: sent.otpRef, otpPin })}
      />
    </Sheet>
  );
}
