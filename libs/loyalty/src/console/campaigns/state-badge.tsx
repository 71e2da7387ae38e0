import type { Language } from '@krapao/protocol';
import { formatDate, startOfBangkokDay } from '@krapao/thai';
import { Badge } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { CampaignRow } from '../../contract/campaigns';
import { useT } from '../texts';

const TONES = {
  draft: 'warning',
  scheduled: 'brand',
  running: 'success',
  spent: 'danger',
  ended: 'brand',
} as const;

export function StateBadge({ state }: Pick<CampaignRow, 'state'>): ReactNode {
  return <Badge tone={TONES[state]}>{useT()(`states.${state}`)}</Badge>;
}

export function daysOf({ firstDay, lastDay }: CampaignRow, language: Language): string {
  return [firstDay, lastDay].map((day) => formatDate(startOfBangkokDay(day), language)).join(' – ');
}
