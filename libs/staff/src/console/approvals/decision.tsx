import { Box, Flex } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import type { Localized } from '@krapao/protocol';
import { useState, type ReactNode } from 'react';
import { approveCall, declineApproval, type ApprovalView } from '../../contract';
import { Confirm } from '../kit/dialog';
import { SmallButton } from '../kit/small-button';
import { useT } from '../texts';

interface DecisionProps {
  request: ApprovalView;
  /** The row goes once it is decided, so the screen shows what the approver must be told. */
  onNotice(notice: Localized | undefined): void;
}

export function Decision({ request, onNotice }: DecisionProps): ReactNode {
  const t = useT();
  const language = useLanguage();
  const approve = useAction(approveCall(request));
  const decline = useAction(declineApproval);
  const [asking, setAsking] = useState<'approve' | 'reject' | 'withdraw'>();
  const no = request.mine ? 'withdraw' : 'reject';
  return (
    <Flex justify="end" gap={1}>
      <SmallButton onClick={() => setAsking(no)}>{t(`approvals.${no}`)}</SmallButton>
      {!request.mine && (
        <SmallButton variant="primary" onClick={() => setAsking('approve')}>
          {t('approvals.approve')}
        </SmallButton>
      )}
      {asking && (
        <Confirm
          title={t(`approvals.${asking}`)}
          submitLabel={t(`approvals.${asking}`)}
          danger={asking !== 'approve'}
          onSubmit={() =>
            asking === 'approve'
              ? approve
                  .mutateAsync({ approvalId: request.id })
                  .then(({ notice }) => onNotice(notice))
              : decline.mutateAsync({ approvalId: request.id })
          }
          onClose={() => setAsking(undefined)}
        >
          <Box textStyle="strong" overflowWrap="anywhere">
            {request.summary[language]}
          </Box>
          <Box mt={2} color="muted">
            {[request.requestedBy, request.reason].filter(Boolean).join(': ')}
          </Box>
        </Confirm>
      )}
    </Flex>
  );
}
