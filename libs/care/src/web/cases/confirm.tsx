import { useConfirmation } from '@krapao/api-client';
import { ApprovalScreen } from '@krapao/member/web';
import { AmountPanel, Navigate, Notice, TextAreaField } from '@krapao/ui';
import { ShieldAlert, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  agreeToRefund,
  type CaseDetails,
  disputeSale,
  MESSAGE_MAX_LENGTH,
  reportScam,
} from '../../contract';
import { type ClaimDraft, useClaimDraft, useRefundDraft } from '../store';
import { useT } from '../texts';
import { useAmountText } from './use-amount-text';

function ReviewClaim(draft: ClaimDraft): ReactNode {
  const t = useT();
  const { kind, transactionId } = draft;
  const amount = useAmountText()(draft);
  const [text, setText] = useState('');
  return (
    <ApprovalScreen
      title={t(`claim.${kind}.action`)}
      editAt={`/case?ref=${transactionId}`}
      action={t('claim.confirm')}
      purpose={t(`claim.${kind}.purpose`, { amount })}
      notSent={t('claim.notSent')}
      confirmation={useConfirmation(kind === 'scam' ? reportScam : disputeSale, useClaimDraft)}
      input={{ transactionId, text }}
    >
      <AmountPanel
        icon={ShieldAlert}
        caption={t('claim.caption')}
        number={transactionId}
        amount={amount}
      />
      <TextAreaField
        label={t('claim.what')}
        hint={t(`claim.${kind}.hint`)}
        maxLength={MESSAGE_MAX_LENGTH}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Notice tone="warning">{t('claim.onlyIfTrue')}</Notice>
    </ApprovalScreen>
  );
}

export function ConfirmClaim(): ReactNode {
  const { draft, result } = useClaimDraft();
  if (draft) return <ReviewClaim {...draft} />;
  return <Navigate to={result ? `/case?id=${result.caseId}` : '/cases'} replace />;
}

export function ConfirmRefund({ found: { caseId, claim } }: { found: CaseDetails }): ReactNode {
  const t = useT();
  const amountText = useAmountText();
  const { draft } = useRefundDraft();
  const confirmation = useConfirmation(agreeToRefund, useRefundDraft);
  if (draft?.caseId !== caseId || !claim) return <Navigate to={`/case?id=${caseId}`} replace />;
  const amount = amountText(claim);
  return (
    <ApprovalScreen
      title={t('refund.action')}
      editAt={`/case?id=${caseId}`}
      action={t('refund.confirm')}
      purpose={t('refund.purpose', { amount })}
      notSent={t('claim.notSent')}
      confirmation={confirmation}
      input={{ caseId }}
    >
      <AmountPanel icon={Undo2} caption={t('refund.caption')} number={caseId} amount={amount} />
      <Notice tone="brand">{t('refund.explained')}</Notice>
    </ApprovalScreen>
  );
}
