import { Box } from '@chakra-ui/react';
import { useAction, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { isWeakPin } from '@krapao/member/contract';
import { formatDate } from '@krapao/thai';
import { Notice, PinPad, Screen, showToast, useNavigate } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { getCardPinState, setCardPin, type OtpAnswer } from '../../contract';
import { WithCard } from '../card/with-card';
import { PinThenOtp } from '../forms/pin-then-otp';
import { useT } from '../texts';

interface Progress {
  chosen?: string;
  repeated?: boolean;
  error?: string;
}

function CardPinFlow(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const navigate = useNavigate();
  const setAt = useCall(getCardPinState, {}).data?.setAt;
  const save = useAction(setCardPin);
  const [{ chosen, repeated, error }, setProgress] = useState<Progress>({});

  function enter(pin: string): void {
    if (!chosen)
      setProgress(isWeakPin(pin) ? { error: t('errors.card_pin_weak') } : { chosen: pin });
    else
      setProgress(pin === chosen ? { chosen, repeated: true } : { error: t('cardPin.mismatch') });
  }

  function differs(appPin: string): boolean {
    if (appPin === chosen) setProgress({ error: t('errors.card_pin_same') });
    return appPin !== chosen;
  }

  async function confirm(answer: OtpAnswer, pinCode: string): Promise<void> {
    await save.mutateAsync({ ...answer, pinCode, cardPin: chosen ?? '' });
    showToast('success', t('cardPin.done'));
    await navigate('/gcard', { replace: true });
  }

  return (
    <>
      <Notice tone="brand">
        {t('cardPin.about')} {setAt && t('cardPin.lastSet', { date: formatDate(setAt, language) })}
      </Notice>
      {repeated ? (
        <PinThenOtp
          purpose="card_pin"
          label={t('cardPin.purpose')}
          accepts={differs}
          onConfirm={confirm}
          onClose={() => setProgress({})}
        />
      ) : (
        <Box mt="auto">
          <PinPad
            label={t(chosen ? 'cardPin.again' : 'cardPin.choose')}
            error={error}
            onComplete={enter}
          />
        </Box>
      )}
    </>
  );
}

export function CardPinScreen(): ReactNode {
  const t = useT();
  return (
    <Screen title={t('cardPin.title')} back="/gcard">
      <WithCard also={['Frozen']}>{() => <CardPinFlow />}</WithCard>
    </Screen>
  );
}
