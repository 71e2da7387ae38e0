import type { Confirmation } from '@krapao/api-client';
import { type PendingOutflow, useContributions } from '@krapao/frame';
import type { AppLink } from '@krapao/protocol';
import { Button, ButtonLink, Notice, Screen } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { useT } from './texts';
import { usePinApproval } from './use-pin-approval';

interface ApprovalScreenProps<Input> {
  title: string;
  /** The route of the form that made the draft. */
  editAt: AppLink;
  /** The main button's label. */
  action: string;
  /** Shown above the PIN pad. */
  purpose: string;
  /** Shown when a reply was lost, and it turned out that nothing moved. */
  notSent: string;
  confirmation: Confirmation<Input & { pinCode: string }>;
  input: Input;
  /** For a transfer, a withdrawal or a store payment, which other domains may have something to say about. */
  outflow?: PendingOutflow;
  /** The summary of what will move. */
  children: ReactNode;
}

/** The last step of any payment: a summary, the PIN, and what became of it short of success. */
export function ApprovalScreen<Input>(props: ApprovalScreenProps<Input>): ReactNode {
  const t = useT();
  const { phase, confirm } = props.confirmation;
  const { problem, sheet, ask } = usePinApproval(props.confirmation, props.purpose, (pinCode) =>
    confirm({ ...props.input, pinCode }),
  );

  const { outflow } = props;
  const notices = useContributions('outflowNotices');
  const [verdicts, setVerdicts] = useState<Record<number, boolean>>({});
  const mustWait = outflow !== undefined && notices.some(({ order }) => !verdicts[order]);
  const keepVerdict = (order: number) => (verdict: boolean) =>
    setVerdicts((all) => (all[order] === verdict ? all : { ...all, [order]: verdict }));
  const footer = (
    <>
      <Button disabled={mustWait || phase === 'sending' || phase === 'checking'} onClick={ask}>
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
      {outflow &&
        notices.map(({ order, component: Part }) => (
          <Part key={order} outflow={outflow} onVerdict={keepVerdict(order)} />
        ))}
      {props.children}
      {sheet}
    </Screen>
  );
}
