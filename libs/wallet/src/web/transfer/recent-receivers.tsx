import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { ListRow, Panel, Section } from '@krapao/ui';
import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { listRecentReceivers, maskCardNo } from '../../contract';
import { useT } from '../texts';

/** Only a shortcut, so the form does not wait for it or report its failure. */
export function RecentReceivers({ onPick }: { onPick(cardNo: string): void }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { data: receivers = [] } = useCall(listRecentReceivers, {});
  if (receivers.length === 0) return null;
  return (
    <Section title={t('transfer.recent')}>
      <Panel py={0}>
        {receivers.map(({ cardNo, name }) => (
          <ListRow
            key={cardNo}
            icon={UserRound}
            title={name[language]}
            subtitle={maskCardNo(cardNo)}
            onClick={() => onPick(cardNo)}
          />
        ))}
      </Panel>
    </Section>
  );
}
