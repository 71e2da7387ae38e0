import { useCall } from '@krapao/api-client';
import { Notice } from '@krapao/ui';
import type { ReactNode } from 'react';
import { listApprovals } from '../../contract';
import { useT } from '../texts';
import { useWhen } from './use-when';

/** Says that a record waits for a second person, since it looks unchanged until then. */
export function WaitingRequest({ subject }: { subject: string }): ReactNode {
  const t = useT();
  const when = useWhen();
  const [request] = useCall(listApprovals, { status: 'pending', subject }).data?.items ?? [];
  return (
    <Notice tone="warning">
      {request &&
        t('approvals.waiting', { name: request.requestedBy, at: when(request.requestedAt) })}
    </Notice>
  );
}
