import { useCall } from '@krapao/api-client';
import { useErrorText } from '@krapao/i18n';
import { Refusal } from '@krapao/protocol';
import { ButtonLink, EmptyState, Loaded, Screen, Skeleton } from '@krapao/ui';
import type { ReactNode } from 'react';
import { lookUpQr, type Scanned } from '../../contract';
import { useT } from '../texts';

export function NothingScanned({ problem }: { problem?: string }): ReactNode {
  const t = useT();
  return (
    <Screen title={t('pay.title')}>
      <EmptyState
        drawing="qr"
        title={t(problem ? 'scan.refused' : 'pay.nothing')}
        text={problem ?? t('pay.nothingText')}
      >
        <ButtonLink to="/scan_qr" replace>
          {t('scan.title')}
        </ButtonLink>
      </EmptyState>
    </Screen>
  );
}

interface WithScannedProps {
  code: string;
  children(scanned: Scanned): ReactNode;
}

/** The store behind a QR, or why it cannot be paid. */
export function WithScanned({ code, children }: WithScannedProps): ReactNode {
  const t = useT();
  const query = useCall(lookUpQr, { code: code.slice(0, 64) });
  const refused = query.error instanceof Refusal && query.error.scope === 'pos';
  const problem = useErrorText(refused ? query.error : null);
  if (problem) return <NothingScanned problem={problem} />;
  if (query.data) return children(query.data);
  return (
    <Screen title={t('pay.title')}>
      <Loaded query={query} skeleton={<Skeleton h="200px" />}>
        {children}
      </Loaded>
    </Screen>
  );
}
