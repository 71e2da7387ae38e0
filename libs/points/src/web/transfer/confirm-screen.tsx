import { useConfirmation } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { ApprovalScreen } from '@krapao/member/web';
import { formatHundredths } from '@krapao/thai';
import { AmountPanel, ButtonLink, DetailList, Navigate, Panel } from '@krapao/ui';
import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { transferPoints } from '../../contract/transfer';
import { EntryScreen } from '../entries/entry-screen';
import { useTransferDraft, type TransferDraft } from '../store';
import { useT } from '../texts';

function Review({ receiver, amountHundredths, note }: TransferDraft): ReactNode {
  const t = useT();
  const name = receiver.name[useLanguage()];
  const amount = t('points', { amount: formatHundredths(amountHundredths) });
  return (
    <ApprovalScreen
      title={t('confirm.title')}
      editAt="/point_transfer"
      action={t('confirm.action')}
      purpose={t('confirm.purpose', { amount, name })}
      notSent={t('confirm.failed')}
      confirmation={useConfirmation(transferPoints, useTransferDraft)}
      outflow={{
        kind: 'transfer',
        asset: 'points',
        amount: amountHundredths,
        toMemberId: receiver.memberId,
      }}
      input={{ toMemberId: receiver.memberId, amountHundredths, note }}
    >
      <AmountPanel
        icon={UserRound}
        caption={t('transfer.receiver')}
        name={name}
        number={receiver.memberId}
        amount={amount}
      />
      {note && (
        <Panel>
          <DetailList rows={[{ label: t('entry.note'), value: note }]} />
        </Panel>
      )}
    </ApprovalScreen>
  );
}

/** The receipt's id is in the address, so that a reload shows it again and sends nothing. */
export function ConfirmScreen(): ReactNode {
  const t = useT();
  const id = useSearchParams()[0].get('id');
  const { draft, result } = useTransferDraft();
  if (id) {
    const done = (
      <ButtonLink to="/home" replace>
        {t('confirm.done')}
      </ButtonLink>
    );
    return <EntryScreen title={t('confirm.receipt')} back={false} id={id} next={done} />;
  }
  if (draft) return <Review {...draft} />;
  return <Navigate to={result ? `?id=${result.transactionId}` : '/point_transfer'} replace />;
}
