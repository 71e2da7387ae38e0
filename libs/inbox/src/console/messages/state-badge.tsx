import { Badge, type Tone } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { BroadcastState } from '../../contract/broadcasts';
import { useT } from '../texts';

const TONES: Record<BroadcastState, Tone> = {
  draft: 'warning',
  scheduled: 'brand',
  sending: 'brand',
  sent: 'success',
  stopped: 'danger',
  out_of_quota: 'danger',
};

export function StateBadge({ state }: { state: BroadcastState }): ReactNode {
  return <Badge tone={TONES[state]}>{useT()(`messages.states.${state}`)}</Badge>;
}
