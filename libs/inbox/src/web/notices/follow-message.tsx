import { useAction } from '@krapao/api-client';
import { ErrorState, Navigate, Screen, SkeletonRows } from '@krapao/ui';
import { type ReactNode, useEffect } from 'react';
import { openBroadcast } from '../../contract/notices';
import { useT } from '../texts';

/** The button of a message to an audience leads here, to be counted, and then on to its page. */
export function FollowMessage({ id }: { id: number }): ReactNode {
  const t = useT();
  const { mutate, data, error } = useAction(openBroadcast);
  useEffect(() => mutate({ id }), [mutate, id]);
  if (data) return <Navigate to={data.link} replace />;
  return (
    <Screen title={t('title')}>
      {error ? <ErrorState error={error} onRetry={() => mutate({ id })} /> : <SkeletonRows />}
    </Screen>
  );
}
