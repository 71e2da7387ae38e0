import { Box, Flex } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import type { Localized } from '@krapao/protocol';
import { TextAreaField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import {
  approveCall,
  declineApproval,
  REQUEST_REASON_MAX_LENGTH,
  type ApprovalView,
} from '../../contract';
import { Confirm, Dialog } from '../kit/dialog';
import { SmallButton } from '../kit/small-button';
import { useT } from '../texts';

interface DecisionProps {
  request: ApprovalView;
  /** The row goes once it is decided, so the screen shows what the approver must be told. */
  onNotice(notice: Localized | undefined): void;
}

function Request({ request }: { request: ApprovalView }): ReactNode {
  const language = useLanguage();
  return (
    <div>
      <Box textStyle="strong" overflowWrap="anywhere">
        {request.summary[language]}
      </Box>
      <div>{request.members.map((name) => name[language]).join(', ')}</div>
      <Box mt={2} color="muted">
        {[request.requestedBy, request.reason].filter(Boolean).join(': ')}
      </Box>
    </div>
  );
}

function RejectDialog({ request, onClose }: { request: ApprovalView; onClose(): void }): ReactNode {
  const t = useT();
  const form = useCallForm(declineApproval, {
    defaultValues: { reason: '' },
    toInput: ({ reason }) => ({ approvalId: request.id, reason }),
    onSuccess: onClose,
  });
  const title = t('approvals.reject');
  return (
    <Dialog title={title} submitLabel={title} danger form={form} onClose={onClose}>
      <Request request={request} />
      <TextAreaField
        label={t('approvals.rejection')}
        hint={t('approvals.rejectionHint')}
        maxLength={REQUEST_REASON_MAX_LENGTH}
        {...form.field('reason', { required: true })}
      />
    </Dialog>
  );
}

export function Decision({ request, onNotice }: DecisionProps): ReactNode {
  const t = useT();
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
      {asking === 'reject' && (
        <RejectDialog request={request} onClose={() => setAsking(undefined)} />
      )}
      {asking && asking !== 'reject' && (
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
          <Request request={request} />
        </Confirm>
      )}
    </Flex>
  );
}
