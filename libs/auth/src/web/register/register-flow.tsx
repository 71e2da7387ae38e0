import { refresh, startSession } from '@krapao/api-client';
import { errorText, useLanguage } from '@krapao/i18n';
import { getMemberByUserId } from '@krapao/member/contract';
import { parseMobile } from '@krapao/thai';
import {
  ButtonLink,
  EmptyState,
  LanguageSwitch,
  Screen,
  showError,
  showToast,
  Steps,
} from '@krapao/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { authErrors, getStanding } from '../../contract';
import { movePath } from '../login/move-path';
import { NewPinTwice } from '../parts/new-pin-twice';
import { ProveMobile } from '../parts/prove-mobile';
import { useJoining, type ProvenMobile } from '../store';
import { useT } from '../texts';
import { fieldAtFault, NO_DETAILS, submissionOf, type Details, type Kind } from './details';
import { DetailsStep } from './details-step';
import { RecycledNumber } from './recycled-number';

const STEPS = 4;

type Step = 'mobile' | 'details' | 'pin';

function RegisterFlow({ kind }: { kind: Kind }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const proven = useJoining((joining) => joining.proven);
  const [step, setStep] = useState<Step>(
    proven && (kind === 'passport' || parseMobile(proven.mobile)) ? 'details' : 'mobile',
  );
  const { details, promotionCode, next } = useJoining.getState();
  const form = useForm<Details>({ defaultValues: details ?? { ...NO_DETAILS, promotionCode } });
  const { subscribe } = form;
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback: ({ values }) => useJoining.setState({ details: { ...values } }),
      }),
    [subscribe],
  );

  async function showFailure(error: unknown): Promise<void> {
    const field = fieldAtFault(error);
    if (field) {
      setStep('details');
      return form.setError(field, { message: await errorText(error) }, { shouldFocus: true });
    }
    // The proof has run out, or what it said of the number is no longer so.
    if (
      authErrors.is(error, 'mobile_proof_expired', 'already_member', 'old_member', 'not_a_member')
    ) {
      useJoining.setState({ proven: undefined });
      setStep('mobile');
    }
    // An earlier try went through, and its reply was lost.
    if (authErrors.is(error, 'line_already_bound')) return refresh(getStanding, getMemberByUserId);
    await showError(error);
  }

  function enter({ token }: { token: string }): void {
    startSession(token);
    showToast('success', t('register.done'));
  }

  function afterOtp({ holder, mobileProof }: ProvenMobile): ReactNode {
    if (holder === 'member') {
      return (
        <EmptyState
          drawing="card"
          title={t('register.alreadyTitle')}
          text={t('errors.already_member')}
        >
          <ButtonLink to={movePath(next)}>{t('move.submit')}</ButtonLink>
          <RecycledNumber mobileProof={mobileProof} />
        </EmptyState>
      );
    }
    const isOldMember = holder === 'old_member';
    const submission = (): ReturnType<typeof submissionOf> =>
      submissionOf(form.getValues(), { kind, mobileProof, isOldMember, language });
    return (
      <FormProvider {...form}>
        <Steps current={step === 'pin' ? 4 : 3} total={STEPS} />
        {step === 'pin' ? (
          <NewPinTwice onChosen={(pin) => submission().join(pin).then(enter, showFailure)} />
        ) : (
          <DetailsStep
            kind={kind}
            isOldMember={isOldMember}
            onComplete={() =>
              submission()
                .check()
                .then(() => setStep('pin'), showFailure)
            }
          />
        )}
        {isOldMember && step === 'details' && <RecycledNumber mobileProof={mobileProof} />}
      </FormProvider>
    );
  }

  return (
    <Screen
      title={t('register.title')}
      back="/register_main"
      onBack={step === 'mobile' ? undefined : () => setStep(step === 'pin' ? 'details' : 'mobile')}
      action={<LanguageSwitch color="surface" />}
    >
      {proven && step !== 'mobile' ? (
        afterOtp(proven)
      ) : (
        <ProveMobile
          totalSteps={STEPS}
          intro={t('mobile.intro')}
          thaiOnly={kind === 'citizen'}
          onProven={() => setStep('details')}
        />
      )}
    </Screen>
  );
}

export const CitizenFlow = (): ReactNode => <RegisterFlow kind="citizen" />;
export const ForeignerFlow = (): ReactNode => <RegisterFlow kind="passport" />;
