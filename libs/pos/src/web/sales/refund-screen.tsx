import { Box } from '@chakra-ui/react';
import { useConfirmation } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { ApprovalScreen } from '@krapao/member/web';
import type { AppLink } from '@krapao/protocol';
import { formatBaht } from '@krapao/thai';
import { Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import { refundSale } from '../../contract';
import { useRefundDraft } from '../store';
import { useT } from '../texts';
import { SaleDetails } from './sale-details';

export function RefundScreen({ editAt }: { editAt: AppLink }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const draft = useRefundDraft((state) => state.draft);
  const confirmation = useConfirmation(refundSale, useRefundDraft);
  if (!draft) return null;
  const { storeId, sale, amountSatang } = draft;
  const amount = formatBaht(amountSatang);
  return (
    <ApprovalScreen
      title={t('refund.title')}
      editAt={editAt}
      action={t('refund.action', { amount })}
      purpose={t('refund.purpose', { amount, name: sale.payer[language] })}
      notSent={t('refund.notSent')}
      confirmation={confirmation}
      input={{ storeId, paymentId: sale.paymentId, amountSatang }}
    >
      <Panel textAlign="center">
        <Box textStyle="amount">{amount}</Box>
        <Box textStyle="small" color="muted">
          {t('refund.explained')}
        </Box>
      </Panel>
      <Panel>
        <SaleDetails sale={sale} />
      </Panel>
    </ApprovalScreen>
  );
}
