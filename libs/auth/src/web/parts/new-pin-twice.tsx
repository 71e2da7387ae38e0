import { isWeakPin } from '@krapao/member/contract';
import { Button, hideToast, showToast } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { useT } from '../texts';
import { PinStep } from './pin-step';
import { StepTitle } from './step-form';

interface NewPinTwiceProps {
  /** Shows its own failures. The pad then starts again. */
  onChosen(pin: string): Promise<unknown>;
  /** Tells a flow that counts its steps whether the second entry is showing. */
  onConfirming?(confirming: boolean): void;
}

export function NewPinTwice({ onChosen, onConfirming }: NewPinTwiceProps): ReactNode {
  const t = useT();
  const [first, setFirst] = useState<string>();
  const [isWeak, setIsWeak] = useState(false);

  function hold(pin: string | undefined): void {
    setFirst(pin);
    onConfirming?.(pin !== undefined);
  }

  async function enter(pin: string): Promise<void> {
    hideToast();
    if (!first) {
      setIsWeak(isWeakPin(pin));
      if (!isWeakPin(pin)) hold(pin);
    } else if (pin === first) {
      await onChosen(pin);
      hold(undefined);
    } else {
      showToast('error', t('pin_code_not_match'));
    }
  }

  return (
    <>
      <StepTitle title={t(first ? 'pin.againTitle' : 'pin.title')} text={t('pin.advice')} />
      <PinStep
        label={t(first ? 'pin.confirm' : 'pin.new')}
        error={isWeak ? t('errors.pin_too_weak') : undefined}
        onComplete={enter}
      >
        {/* Hidden rather than absent, so that the keys stay where they were. */}
        <Button
          variant="plain"
          visibility={first ? 'visible' : 'hidden'}
          onClick={() => hold(undefined)}
        >
          {t('pin.startOver')}
        </Button>
      </PinStep>
    </>
  );
}
