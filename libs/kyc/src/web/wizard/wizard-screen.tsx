import { request } from '@krapao/api-client';
import { Loaded, Screen } from '@krapao/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { getDraft, type Standing } from '../../contract';
import { formRouteOf } from '../form-route';
import { StandingGate } from '../standing-gate';
import { useT } from '../texts';
import { Wizard } from './wizard';

function DraftLoader({ standing }: { standing: Standing }): ReactNode {
  const t = useT();
  // Read once a visit and not kept, since an old copy would be saved over a newer draft.
  const query = useQuery({
    queryKey: [getDraft.path],
    queryFn: () => request(getDraft, {}),
    staleTime: 'static',
    gcTime: 0,
  });
  if (query.data) return <Wizard standing={standing} draft={query.data} />;
  return (
    <Screen title={t('title')} back="/home">
      <Loaded query={query}>{() => null}</Loaded>
    </Screen>
  );
}

export function WizardScreen(): ReactNode {
  return (
    <StandingGate routeFor={formRouteOf}>
      {(standing) => <DraftLoader standing={standing} />}
    </StandingGate>
  );
}
