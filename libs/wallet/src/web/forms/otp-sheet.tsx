import { OtpForm, type SentOtp } from '@krapao/member/web';
import { Sheet } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { OtpAnswer } from '../../contract';
import { useT } from '../texts';

interface OtpSheetProps {
  sent: SentOtp;
  onResend(): Promise<unknown>;
  onConfirm(answer: OtpAnswer): Promise<unknown>;
  onClose(): void;
}

export function OtpSheet({ sent, onResend, onConfirm, onClose }: OtpSheetProps): ReactNode {
  const t = useT();

  return (
    <Sheet title={t('otp.title')} onClose={onClose}>
      <OtpForm
        sent={sent}
        onResend={onResend}
        onConfirm={(otpPin) => onConfirm({ otpRef: sent.otpRef, otpPin })}
      />
    </Sheet>
  );
}
