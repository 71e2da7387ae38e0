import { Box, Flex, Stack } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { Badge, Button, Columns, IconDisc, OutsideLink, Panel, Spread } from '@krapao/ui';
import { Store, TicketPercent } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Listing } from '../../contract/directory';
import { mapLink } from '../../contract/position';
import { Week } from '../stores/week';
import { useT } from '../texts';

export function ListingCard({ store }: { store: Listing }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [showsHours, setShowsHours] = useState(false);
  const { name, place, metres, openNow, awardBasisPoints } = store;
  const offers = [
    ...(awardBasisPoints > 0
      ? [t('directory.cashPoints', { percent: awardBasisPoints / 100 })]
      : []),
    ...store.offers.map((offer) => offer[language]),
  ];
  const distance =
    metres !== null &&
    (metres < 1000
      ? t('directory.metres', { metres })
      : t('directory.km', { km: (metres / 1000).toFixed(1) }));

  return (
    <Panel>
      <Stack gap={2}>
        <Flex gap={3} align="start">
          <IconDisc icon={Store} />
          <Box flex="1" minW={0} overflowWrap="anywhere">
            <Spread alignItems="start">
              <Box as="h2" textStyle="strong">
                {name}
              </Box>
              <Badge tone={openNow ? 'success' : 'warning'}>
                {t(openNow ? 'directory.open' : 'directory.closed')}
              </Badge>
            </Spread>
            <Box textStyle="small" color="muted">
              {[distance, place].filter(Boolean).join(' · ')}
            </Box>
          </Box>
        </Flex>
        {offers.map((offer, index) => (
          <Flex key={index} gap={2} textStyle="small" color="success" overflowWrap="anywhere">
            <TicketPercent size={20} aria-hidden style={{ flexShrink: 0 }} />
            {offer}
          </Flex>
        ))}
        <Columns count={2} gap={2}>
          <Button
            variant="plain"
            aria-expanded={showsHours}
            onClick={() => setShowsHours(!showsHours)}
          >
            {t('directory.hours')}
          </Button>
          <OutsideLink variant="plain" href={mapLink(store.position)}>
            {t('directory.map')}
          </OutsideLink>
        </Columns>
        {showsHours && <Week hours={store.hours} />}
      </Stack>
    </Panel>
  );
}
