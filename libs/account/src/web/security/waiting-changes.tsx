import { Box } from '@chakra-ui/react';
import { useAction, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import type { OpenRecovery } from '@krapao/member/contract';
import { formatDateTime, formatMobile } from '@krapao/thai';
import { Button, Loaded, Panel, showError } from '@krapao/ui';
import type { ReactNode } from 'react';
import { listRecoveries, objectTo } from '../../contract';
import { useT } from '../texts';

function WaitingChange({ recoveryId, kind, status, newMobile, dueAt }: OpenRecovery): ReactNode {
  const t = useT();
  const language = useLanguage();
  const object = useAction(objectTo);
  return (
    <Panel display="grid" gap={2}>
      <Box as="h2" textStyle="strong">
        {t(`recovery.kinds.${kind}`, { mobile: formatMobile(newMobile ?? '') })}
      </Box>
      <Box color="muted">
        {t(`recovery.statuses.${status}`, { when: formatDateTime(dueAt, language) })}
      </Box>
      {status === 'waiting' && (
        <Button
          variant="danger"
          disabled={object.isPending}
          onClick={() => object.mutateAsync({ recoveryId }).catch(showError)}
        >
          {t(kind === 'own_mobile' ? 'recovery.cancel' : 'recovery.object')}
        </Button>
      )}
    </Panel>
  );
}

/** `whenNone` shows in their place once it is known that there are none. */
export function WaitingChanges({ whenNone }: { whenNone?: ReactNode }): ReactNode {
  return (
    <Loaded query={useCall(listRecoveries, {})} skeleton={whenNone ? undefined : null}>
      {(all) =>
        all.length === 0
          ? whenNone
          : all.map((one) => <WaitingChange key={one.recoveryId} {...one} />)
      }
    </Loaded>
  );
}
