import { Box, Flex } from '@chakra-ui/react';
import { useConfirmation } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { ApprovalScreen } from '@krapao/member/web';
import { formatBaht } from '@krapao/thai';
import { DetailList, IconDisc, Panel } from '@krapao/ui';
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
      input={{ toCardNo: receiver.cardNo, amountSatang, feeSatang, note }}
    >
      <Panel>
        <Flex direction="column" align="center" textAlign="center">
          <IconDisc icon={UserRound} large />
          <Box textStyle="small" color="muted" mt={2}>
            {t('confirm.sendTo')}
          </Box>
          <Box textStyle="title">{name}</Box>
          <Box color="muted">{formatCardNo(receiver.cardNo)}</Box>
          <Box textStyle="amount" mt={2}>
            {amount}
          </Box>
        </Flex>
      </Panel>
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
