import { type QuickRead, readOf, useCall } from '@krapao/api-client';
import { useMemberSession } from '@krapao/member/web';
import { ListRow, Panel } from '@krapao/ui';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { getStanding, routeOf } from '../../contract/standing';
import { useT } from '../texts';

export function PromptWidget(): ReactNode {
  const t = useT();
  const { data } = useCall(getStanding, {});
  const hasNoCard = useMemberSession(({ cardNo }) => cardNo === '-');
  if (!data || data.status === 'success') return null;
  const { status, kind, hasDraft } = data;
  // A citizen's way to a card starts here, so the card's empty place on Home says this already.
  if (kind === 'citizen' && hasNoCard && (status === 'none' || status === 'pending')) return null;
  return (
    <Panel py={0}>
      <ListRow
        to={routeOf(data)}
        icon={ShieldCheck}
        tone={status === 'pending' ? 'brand' : 'warning'}
        title={t(status === 'none' ? 'prompt.title' : `status.${status}.title`)}
        subtitle={t(status !== 'none' ? 'title' : hasDraft ? 'prompt.resume' : 'prompt.why')}
      />
    </Panel>
  );
}

PromptWidget.reads = (): QuickRead[] => [readOf(getStanding, {})];
