import { useAction } from '@krapao/api-client';
import { OtpForm, useProfile } from '@krapao/member/web';
import { Button, Loaded, Notice, Screen, showToast, useNavigate } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { accountErrors, verifyEmail } from '../../contract';
import { useEmailDraft, type SentCode } from '../store';
import { useT } from '../texts';
import { AddressForm } from './address-form';
import { sendCode } from './send-code';

interface CodeStepProps {
  sent: SentCode;
  onLeave(why: 'taken' | 'mistyped'): void;
}

function CodeStep({ sent: { email, otpRef, resendAt }, onLeave }: CodeStepProps): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const verify = useAction(verifyEmail);

  async function confirm(code: string): Promise<void> {
    try {
      await verify.mutateAsync({ email, otpRef, code });
    } catch (error) {
      if (accountErrors.is(error, 'email_taken')) return onLeave('taken');
      throw error;
    }
    showToast('success', t('email.done'));
    useEmailDraft.setState({ sent: null });
    await navigate('/profile', { replace: true });
  }

  return (
    <>
      <OtpForm
        sent={{ sentTo: email, otpRef, resendAt }}
        onConfirm={confirm}
        onResend={() => sendCode(email)}
      />
      <Button variant="plain" onClick={() => onLeave('mistyped')}>
        {t('email.another')}
      </Button>
      <Notice tone="brand">{t('email.spam')}</Notice>
    </>
  );
}

export function EmailScreen(): ReactNode {
  const t = useT();
  const profile = useProfile();
  const { sent } = useEmailDraft();
  const [openedAt] = useState(Date.now);
  const [left, setLeft] = useState<{ email: string; why: string }>();

  if (sent && sent.expiresAt > openedAt) {
    const leave: CodeStepProps['onLeave'] = (why) => {
      setLeft({ email: sent.email, why });
      useEmailDraft.setState({ sent: null });
    };
    return (
      <Screen title={t('email.title')} back="/profile">
        <CodeStep key={sent.otpRef} sent={sent} onLeave={leave} />
      </Screen>
    );
  }
  return (
    <Screen title={t('email.title')} back="/profile">
      <Loaded query={profile}>
        {({ email, emailVerified }) => (
          <>
            <Notice tone="success">
              {email && emailVerified && t('email.current', { email })}
            </Notice>
            <Notice tone="danger">{left?.why === 'taken' && t('errors.email_taken')}</Notice>
            <AddressForm initial={left?.email ?? (emailVerified ? '' : (email ?? ''))} />
          </>
        )}
      </Loaded>
    </Screen>
  );
}
