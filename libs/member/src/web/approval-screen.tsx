import type { Confirmation } from '@krapao/api-client';
import { useErrorText } from '@krapao/i18n';
import { Button, ButtonLink, Notice, PinSheet, Screen } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { memberErrors, PIN_ERRORS } from '../contract';
import { useT } from './texts';

interface ApprovalScreenProps<Input> {
  title: string;
  /** The route of the form that made the draft. */
  editAt: string;
  /** The main button's label. */
  action: string;
  /** Shown above the PIN pad. */
  purpose: string;
  /** Shown when a reply was lost, and it turned out that nothing moved. */
  notSent: string;
  confirmation: Confirmation<Input & { pinCode: string }>;
  input: Input;
  /** The summary of what will move. */
  children: ReactNode;
}

/** The last step of any payment: a summary, the PIN, and what became of it short of success. */
export function ApprovalScreen<Input>(props: ApprovalScreenProps<Input>): ReactNode {
  const t = useT();
  const { phase, refusal, confirm } = props.confirmation;
  const [asking, setAsking] = useState(false);
  const [entered, setEntered] = useState(false);
  const aboutPin = memberErrors.is(refusal, ...PIN_ERRORS);
  const problem = useErrorText(aboutPin ? null : refusal);
  // Once a PIN is in, the pad stays only while it is being checked or was wrong.
  const showsPad = asking && (!entered || phase === 'sending' || aboutPin);

  function ask(): void {
    setEntered(false);
    setAsking(true);
  }

  function approve(pinCode: string): Promise<void> {
    setEntered(true);
    return confirm({ ...props.input, pinCode });
  }

  const footer = (
    <>
      <Button disabled={phase === 'sending' || phase === 'checking'} onClick={ask}>
        {props.action}
      </Button>
      {problem && (
        <ButtonLink to={props.editAt} replace variant="plain">
          {t('approval.edit')}
        </ButtonLink>
      )}
    </>
  );
  return (
    <Screen title={props.title} back={props.editAt} footer={footer}>
      <Notice tone="brand">{phase === 'checking' && t('approval.checking')}</Notice>
      <Notice tone="danger">{problem ?? (phase === 'not_sent' && props.notSent)}</Notice>
      {props.children}
      {showsPad && (
        <PinSheet
          purpose={props.purpose}
          error={aboutPin && refusal}
          onPin={approve}
          onClose={() => setAsking(false)}
        />
      )}
    </Screen>
  );
}
