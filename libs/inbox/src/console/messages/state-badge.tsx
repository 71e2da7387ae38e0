import { Badge, type Tone } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { BroadcastState, BroadcastView } from '../../contract/broadcasts';
import { useT } from '../texts';

type ShownState = BroadcastState | 'waiting';

const TONES: Record<ShownState, Tone> = {
  draft: 'warning',
  waiting: 'warning',
  scheduled: 'brand',
  sending: 'brand',
  sent: 'success',
  stopped: 'danger',
  out_of_quota: 'danger',
};

export const shownStateOf = ({ state, awaitsApproval }: BroadcastView): ShownState =>
  state === 'draft' && awaitsApproval ? 'waiting' : state;

export function StateBadge({ message }: { message: BroadcastView }): ReactNode {
  const state = shownStateOf(message);
  return <Badge tone={TONES[state]}>{useT()(`messages.states.${state}`)}</Badge>;
}
