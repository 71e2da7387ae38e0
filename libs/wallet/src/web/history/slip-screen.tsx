import { useCall } from '@krapao/api-client';
import { SlipLinks } from '@krapao/frame';
import type { AppLink } from '@krapao/protocol';
import { ButtonLink, EmptyState, Loaded, Screen, Skeleton, Slip, SlipActions } from '@krapao/ui';
import type { ReactNode } from 'react';
import { getTransaction, walletErrors } from '../../contract';
import { isSplittable } from '../../contract/history';
import { useT } from '../texts';
import { useSlip } from './use-slip';

interface SlipScreenProps {
  title: string;
  back: AppLink | false;
  transactionId: string;
  /** The main button, where the slip ends a flow. */
  next?: ReactNode;
}

export function SlipScreen({ title, back, transactionId, next }: SlipScreenProps): ReactNode {
  const t = useT();
  const { data, error, refetch } = useCall(getTransaction, { transactionId });
  const slip = useSlip(data);
  const actions = slip?.checkUrl && <SlipActions slip={slip} />;

  return (
    <Screen
      title={title}
      back={back}
      footer={
        (actions || next) && (
          <>
            {actions}
            {next}
          </>
        )
      }
    >
      {walletErrors.is(error, 'transaction_not_found') ? (
        <EmptyState drawing="lost" title={t('errors.transaction_not_found')}>
          <ButtonLink to="/card_history" replace>
            {t('history.title')}
          </ButtonLink>
        </EmptyState>
      ) : (
        <Loaded query={{ data: slip, error, refetch }} skeleton={<Skeleton h="440px" />}>
          {(content) => <Slip slip={content} />}
        </Loaded>
      )}
      {data && isSplittable(data) && (
        <ButtonLink to={`/request?new=${transactionId}`} variant="plain">
          {t('request.splitThis')}
        </ButtonLink>
      )}
      {slip && <SlipLinks reference={transactionId} />}
    </Screen>
  );
}
