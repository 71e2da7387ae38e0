import { useErrorText } from '@krapao/i18n';
import type { ReactNode } from 'react';
import { PinPad } from '../controls/pin-pad';
import { useT } from '../texts';
import { Sheet } from './sheet';

interface PinSheetProps {
  /** What the PIN approves. */
  purpose: string;
  error: unknown;
  onPin(pin: string): unknown;
  onClose(): void;
}

export function PinSheet({ purpose, error, onPin, onClose }: PinSheetProps): ReactNode {
  const t = useT();
  return (
    <Sheet title={t('pin.title')} onClose={onClose}>
      <PinPad label={purpose} error={useErrorText(error)} onComplete={onPin} />
    </Sheet>
  );
}
