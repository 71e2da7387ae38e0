import { refresh, startSession } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { getMemberByUserId } from '@krapao/member/contract';
import { Refusal } from '@krapao/protocol';
import { parseMobile } from '@krapao/thai';
import { ButtonLink, EmptyState, LanguageSwitch, Screen, showToast, Steps } from '@krapao/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { authErrors, checkApplication, checkClaim, getStanding } from '../../contract';
import { movePath } from '../login/move-path';
import { NewPinTwice } from '../parts/new-pin-twice';
import { ProveMobile } from '../parts/prove-mobile';
import { rememberDetails, useJoining, useWholeDetails, type ProvenMobile } from '../store';
import { useT } from '../texts';
import {
  checkSubmission,
  joinWith,
  REFUSALS,
  type Submission,
  NO_DETAILS,
  submissionOf,
  type Details,
  type Kind,
} from './details';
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
  const [isAsking, setIsAsking] = useState(false);
  const isOldMember = proven?.holder === 'old_member';
  const toInput = (typed: Details): Submission =>
    submissionOf(typed, { kind, mobileProof: proven?.mobileProof ?? '', isOldMember, language });
  const check = (submission: Submission): Promise<void> =>
    checkSubmission(submission).then(() => setStep('pin'));
  const form = useCallForm(isOldMember ? checkClaim : checkApplication, {
    defaultValues: {
      ...NO_DETAILS,
      promotionCode,
      ...useWholeDetails.getState().details,
      ...details,
    },
    under: isOldMember ? 'claim' : 'application',
    toInput,
    refusals: REFUSALS,
    send: (submission, typed) =>
      isOldMember || typed.promotionCode.trim() ? check(submission) : setIsAsking(true),
    onFailure: goBack,
  });
  const { subscribe } = form;
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback: ({ values }) => rememberDetails({ ...values }),
      }),
    [subscribe],
  );

  /** To the step that can mend what was refused. */
  function goBack(error: unknown): boolean {
    const codes: string[] = Object.values(REFUSALS).flat();
    if (error instanceof Refusal && codes.includes(error.code)) setStep('details');
    // The proof has run out, or what it said of the number is no longer so.
    if (
      authErrors.is(error, 'mobile_proof_expired', 'already_member', 'old_member', 'not_a_member')
    ) {
      useJoining.setState({ proven: undefined });
      setStep('mobile');
    }
    // An earlier try went through, and the page was reloaded before its reply.
    const hasJoined = authErrors.is(error, 'line_already_bound');
    if (hasJoined) void refresh(getStanding, getMemberByUserId);
    return hasJoined;
  }

  function enter({ token }: { token: string }): void {
    startSession(token);
    showToast('success', t('register.done'));
  }

  function afterOtp({ holder, mobileProof }: ProvenMobile): ReactNode {
    if (holder === 'member') {
      return (
        <EmptyState
          drawing="member"
          title={t('register.alreadyTitle')}
          text={t('errors.already_member')}
        >
          <ButtonLink to={movePath(next)}>{t('move.submit')}</ButtonLink>
          <RecycledNumber mobileProof={mobileProof} />
        </EmptyState>
      );
    }
    const submission = (): Submission => toInput(form.getValues());
    return (
      <>
        <Steps current={step === 'pin' ? 4 : 3} total={STEPS} />
        {step === 'pin' ? (
          <NewPinTwice onChosen={(pin) => joinWith(submission(), pin).then(enter, form.fail)} />
        ) : (
          <DetailsStep
            kind={kind}
            isOldMember={isOldMember}
            form={form}
            isAsking={isAsking}
            onAsked={() => setIsAsking(false)}
            onSkipped={() => check(submission()).catch(form.fail)}
          />
        )}
        {isOldMember && step === 'details' && <RecycledNumber mobileProof={mobileProof} />}
      </>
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
