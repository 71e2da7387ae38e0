import { useAction } from '@krapao/api-client';
import type { CallInput } from '@krapao/protocol';
import { Button, Sheet, showError } from '@krapao/ui';
import type { ReactNode } from 'react';
import { cancelShares } from '../../contract/requests';
import { useT } from '../texts';

export function CancelSheet({
  onClose,
  ...which
}: CallInput<typeof cancelShares> & { onClose(): void }): ReactNode {
  const t = useT();
  const cancel = useAction(cancelShares);
  const title = t(which.position ? 'request.cancelShare' : 'request.cancelRest');
  return (
    <Sheet title={title} onClose={onClose}>
      {t('request.cancelEffect')}
      <Button
        variant="danger"
        w="full"
        mt={4}
        disabled={cancel.isPending}
        onClick={() => cancel.mutateAsync(which).catch(showError).finally(onClose)}
      >
        {t('request.cancelNow')}
      </Button>
    </Sheet>
  );
}
