import { useConfirmation } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { ApprovalScreen } from '@krapao/member/web';
import { formatBaht } from '@krapao/thai';
import { AmountPanel, DetailList, Panel } from '@krapao/ui';
import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCardNo, transfer } from '../../contract';
import { useTransferDraft, type TransferDraft } from '../store';
import { useT } from '../texts';

export function ReviewTransfer({ draft }: { draft: TransferDraft }): ReactNode {
  const t = useT();
  const { receiver, amountSatang, feeSatang, note } = draft;
  const name = receiver.name[useLanguage()];
  const amount = formatBaht(amountSatang);

  return (
    <ApprovalScreen
      title={t('confirm.title')}
      editAt="/transfer"
      action={t('confirm.action')}
      purpose={t('confirm.purpose', { amount, name })}
      notSent={t('confirm.failed')}
      confirmation={useConfirmation(transfer, useTransferDraft)}
      outflow={{
        kind: 'transfer',
        asset: 'baht',
        amount: amountSatang + feeSatang,
        toCardNo: receiver.cardNo,
      }}
      input={{ toCardNo: receiver.cardNo, amountSatang, feeSatang, note }}
    >
      <AmountPanel
        icon={UserRound}
        caption={t('confirm.sendTo')}
        name={name}
        number={formatCardNo(receiver.cardNo)}
        amount={amount}
      />
      <Panel>
        <DetailList
          rows={[
            { label: t('slip.fee'), value: formatBaht(feeSatang) },
            { label: t('confirm.total'), value: formatBaht(amountSatang + feeSatang) },
            { label: t('slip.note'), value: note },
          ]}
        />
      </Panel>
    </ApprovalScreen>
  );
}
