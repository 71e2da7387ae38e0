import type { Language } from '@krapao/protocol';
import { formatDate, startOfBangkokDay } from '@krapao/thai';
import { Badge } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { CampaignRow } from '../../contract/campaigns';
import { useT } from '../texts';

const TONES = {
  draft: 'warning',
  waiting: 'warning',
  scheduled: 'brand',
  running: 'success',
  spent: 'danger',
  ended: 'brand',
} as const;

export const shownStateOf = ({ state, awaitsApproval }: CampaignRow): keyof typeof TONES =>
  state === 'draft' && awaitsApproval ? 'waiting' : state;

export function StateBadge({ campaign }: { campaign: CampaignRow }): ReactNode {
  const state = shownStateOf(campaign);
  return <Badge tone={TONES[state]}>{useT()(`states.${state}`)}</Badge>;
}

export function daysOf({ firstDay, lastDay }: CampaignRow, language: Language): string {
  return [firstDay, lastDay].map((day) => formatDate(startOfBangkokDay(day), language)).join(' – ');
}
