import { useConfirmation } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { ApprovalScreen } from '@krapao/member/web';
import { formatBaht, formatDateTime } from '@krapao/thai';
import { AmountPanel, DetailList, Navigate, Notice, Panel } from '@krapao/ui';
import { Landmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { withdraw } from '../../contract';
import { useAccountText } from '../accounts/use-account-text';
import { useWithdrawalDraft, type WithdrawalDraft } from '../store';
import { useT } from '../texts';

function Review({
  draft: { account, heldUntil, ...order },
}: {
  draft: WithdrawalDraft;
}): ReactNode {
  const t = useT();
  const { where, holder } = useAccountText()(account);
  const language = useLanguage();
  const amount = formatBaht(order.amountSatang);
  return (
    <ApprovalScreen
      title={t('payout.review')}
      editAt={order.closing ? '/payout?closing=1' : '/payout'}
      action={t('payout.confirm')}
      purpose={t('payout.purpose', { amount, where })}
      notSent={t('payout.notSent')}
      confirmation={useConfirmation(withdraw, useWithdrawalDraft)}
      outflow={{ kind: 'withdrawal', asset: 'baht', amount: order.amountSatang + order.feeSatang }}
      input={{ ...order, accountId: account.accountId, revision: account.revision }}
    >
      <Notice tone="warning">
        {heldUntil && t('payout.willBeHeld', { until: formatDateTime(heldUntil, language) })}
      </Notice>
      <AmountPanel
        icon={Landmark}
        caption={t('payout.to')}
        name={holder}
        number={where}
        amount={amount}
      />
      <Panel>
        <DetailList
          rows={[
            { label: t('slip.fee'), value: formatBaht(order.feeSatang) },
            { label: t('confirm.total'), value: formatBaht(order.amountSatang + order.feeSatang) },
          ]}
        />
      </Panel>
      <Notice tone="warning">{order.closing && t('payout.closingText')}</Notice>
      <Notice tone="brand">{!heldUntil && t('payout.withinHour')}</Notice>
    </ApprovalScreen>
  );
}

export function PayoutConfirmScreen(): ReactNode {
  const { draft, result } = useWithdrawalDraft();
  if (draft) return <Review draft={draft} />;
  return <Navigate to={result ? `/payout/bill?id=${result.transactionId}` : '/payout'} replace />;
}
