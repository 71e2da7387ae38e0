import { useConfirmation } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { ApprovalScreen } from '@krapao/member/web';
import { formatBaht } from '@krapao/thai';
import { AmountPanel, DetailList, Navigate, Panel } from '@krapao/ui';
import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { payShare } from '../../contract';
import { maskCardNo } from '../../contract/card-number';
import { type ShareDraft, useShareDraft } from '../store';
import { useT } from '../texts';

function ReviewShare({ draft }: { draft: ShareDraft }): ReactNode {
  const t = useT();
  const { requestId, position, requester, toCardNo, amountSatang, feeSatang, note } = draft;
  const name = requester[useLanguage()];
  const amount = formatBaht(amountSatang);
  return (
    <ApprovalScreen
      title={t('request.payShare')}
      editAt={`/request?id=${requestId}`}
      action={t('confirm.action')}
      purpose={t('confirm.purpose', { amount, name })}
      notSent={t('confirm.failed')}
      confirmation={useConfirmation(payShare, useShareDraft)}
      outflow={{ kind: 'transfer', asset: 'baht', amount: amountSatang + feeSatang, toCardNo }}
      input={{ requestId, position, feeSatang, amountSatang }}
    >
      <AmountPanel
        icon={UserRound}
        caption={t('confirm.sendTo')}
        name={name}
        number={maskCardNo(toCardNo)}
        amount={amount}
      />
      <Panel>
        <DetailList
          rows={[
            { label: t('slip.fee'), value: formatBaht(feeSatang) },
            { label: t('confirm.total'), value: formatBaht(amountSatang + feeSatang) },
            { label: t('slip.note'), value: note },
            { label: t('request.dishes'), value: draft.dishes },
          ]}
        />
      </Panel>
    </ApprovalScreen>
  );
}

/** A paid share is a transfer, and ends on a transfer's slip. */
export function PayShareScreen(): ReactNode {
  const { draft, result } = useShareDraft();
  if (draft) return <ReviewShare draft={draft} />;
  return (
    <Navigate to={result ? `/transfer_confirm?id=${result.transactionId}` : '/request'} replace />
  );
}
