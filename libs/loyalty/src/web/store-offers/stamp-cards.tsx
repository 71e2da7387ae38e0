import { Box } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { ListRow, Panel, Section } from '@krapao/ui';
import { Stamp } from 'lucide-react';
import type { ReactNode } from 'react';
import { listStampCards } from '../../contract/store-offers';
import { useT } from '../texts';

/** Nothing until the member has a stamp at some store. */
export function StampCards(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const cards = useCall(listStampCards, {}).data ?? [];
  if (cards.length === 0) return null;
  return (
    <Section title={t('storeOffers.myCards')}>
      <Panel py={0}>
        {cards.map(({ id, storeName, words, stamps, of }) => (
          <ListRow
            key={id}
            icon={Stamp}
            title={storeName}
            subtitle={words[language]}
            end={<Box as="span" textStyle="figure">{`${stamps} / ${of}`}</Box>}
          />
        ))}
      </Panel>
    </Section>
  );
}
