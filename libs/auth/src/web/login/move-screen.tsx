import { useAction } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import { useNextRoute, withNext } from '@krapao/frame';
import { useErrorText } from '@krapao/i18n';
import { PASSWORD_ERRORS } from '@krapao/member/contract';
import {
  Button,
  ButtonLink,
  EmptyState,
  LanguageSwitch,
  PasswordField,
  Screen,
  showError,
  showToast,
  Steps,
} from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import {
  authErrors,
  moveMembership,
  moveWithNewPassword,
  PASSWORD_MAX_LENGTH,
} from '../../contract';
import { NewPasswordForm } from '../parts/new-password-form';
import { PinStep } from '../parts/pin-step';
import { ProveMobile } from '../parts/prove-mobile';
import { StepForm, StepTitle } from '../parts/step-form';
import { SupportLink } from '../parts/support-link';
import { useJoining, type ProvenMobile } from '../store';
import { useT } from '../texts';

const STEPS = 3;

const dropProof = (): void => useJoining.setState({ proven: undefined });

/** After a move the login screen reads the account again, and shows the PIN pad in place of this. */
function useOutcome(): (move: Promise<unknown>) => Promise<void> {
  const t = useT();
  return (move) =>
    move.then(
      () => showToast('success', t('move.done')),
      async (error: unknown) => {
        if (!authErrors.is(error, 'mobile_proof_expired')) return;
        dropProof();
        await showError(error);
      },
    );
}

function ByPassword({ mobileProof }: ProvenMobile): ReactNode {
  const t = useT();
  const form = useCallForm(moveMembership, {
    defaultValues: { password: '' },
    toInput: ({ password }) => ({ mobileProof, password }),
    refusals: { password: PASSWORD_ERRORS },
    onSuccess: () => showToast('success', t('move.done')),
    onFailure: (error) => authErrors.is(error, 'mobile_proof_expired') && dropProof(),
  });

  return (
    <StepForm submitLabel={t('move.submit')} form={form}>
      <StepTitle title={t('move.passwordTitle')} text={t('move.effects')} />
      <PasswordField
        label={t('password.label')}
        autoComplete="current-password"
        maxLength={PASSWORD_MAX_LENGTH}
        hint={t('password.forgotten')}
        {...form.field('password', { required: t('password.required') })}
      />
      <SupportLink variant="plain" />
      <Button variant="plain" onClick={dropProof}>
        {t('mobile.change')}
      </Button>
    </StepForm>
  );
}

function ByPin({ mobileProof }: ProvenMobile): ReactNode {
  const t = useT();
  const settle = useOutcome();
  const move = useAction(moveWithNewPassword);
  const [newPassword, setNewPassword] = useState<string>();
  const refusal = useErrorText(move.error);
  if (!newPassword) return <NewPasswordForm onChosen={setNewPassword} />;
  return (
    <>
      <StepTitle title={t('password.pinTitle')} text={t('move.effects')} />
      <PinStep
        label={t('login.enterPin')}
        error={refusal}
        onComplete={(pinCode) => settle(move.mutateAsync({ mobileProof, pinCode, newPassword }))}
      />
    </>
  );
}

function NothingToMove({ holder }: ProvenMobile): ReactNode {
  const t = useT();
  const next = useNextRoute();
  const isOld = holder === 'old_member';
  return (
    <EmptyState
      drawing="member"
      title={t(isOld ? 'register.oldTitle' : 'errors.not_a_member')}
      text={t(isOld ? 'errors.old_member' : 'login.unboundText')}
    >
      <ButtonLink to={withNext('/register_main', next)}>
        {t(isOld ? 'next' : 'login.register')}
      </ButtonLink>
      <Button variant="plain" onClick={dropProof}>
        {t('mobile.change')}
      </Button>
    </EmptyState>
  );
}

export function MoveScreen(): ReactNode {
  const t = useT();
  const { proven } = useJoining();
  return (
    <Screen title={t('move.title')} back="/login" action={<LanguageSwitch color="surface" />}>
      {!proven && <ProveMobile totalSteps={STEPS} intro={t('move.intro')} />}
      {proven && proven.holder !== 'member' && <NothingToMove {...proven} />}
      {proven?.holder === 'member' && (
        <>
          <Steps current={STEPS} total={STEPS} />
          {proven.hasPassword ? <ByPassword {...proven} /> : <ByPin {...proven} />}
        </>
      )}
    </Screen>
  );
}
