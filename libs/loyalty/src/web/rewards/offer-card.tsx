import { Box, Flex, Grid } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatDate, formatHundredths, startOfBangkokDay } from '@krapao/thai';
import { Panel } from '@krapao/ui';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Offer } from '../../contract/campaigns';
import { useT } from '../texts';

const DAY_KEYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'] as const;

function StampCard({ stamps, of }: { stamps: number; of: number }): ReactNode {
  const t = useT();
  return (
    <Box>
      <Grid aria-hidden templateColumns="repeat(10, minmax(0, 24px))" gap={1} my={1}>
        {Array.from({ length: of }, (_, index) => (
          <Flex
            key={index}
            aspectRatio={1}
            align="center"
            justify="center"
            rounded="full"
            borderWidth="1px"
            borderColor="outline"
            color="surface"
            bg={index < stamps ? 'primary' : undefined}
          >
            {index < stamps && <Check size={16} />}
          </Flex>
        ))}
      </Grid>
      <Box textStyle="small">{t('offers.stamps', { stamps, of })}</Box>
    </Box>
  );
}

/** Its terms are worded from the campaign itself, so they are true whatever its text says. */
export function OfferCard(offer: Offer): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { trigger, everyNth, weekdays, fromTime, untilTime, minSatang, onlyAt } = offer;
  const prize = {
    points: t('offers.points', { points: formatHundredths(offer.pointsHundredths ?? 0) }),
    multiplier: t('offers.multiplier', { times: (offer.multiplier ?? 100) / 100 }),
    coupon: offer.couponName?.[language] ?? '',
  }[offer.prize];
  const conditions = [
    minSatang > 0 && t('minSpend', { amount: formatBaht(minSatang) }),
    weekdays.length < 7 &&
      DAY_KEYS.filter((_, index) => weekdays.includes(index + 1))
        .map((key) => t(`days.${key}`))
        .join(', '),
    fromTime !== untilTime && `${fromTime}–${untilTime}`,
    onlyAt.map((place) => place[language]).join(', '),
    t('until', { day: formatDate(startOfBangkokDay(offer.lastDay), language) }),
  ];
  return (
    <Panel overflowWrap="anywhere">
      <Box as="h3" textStyle="strong">
        {offer.name[language]}
      </Box>
      <p>{t(`offers.triggers.${trigger}`, { prize, nth: everyNth ?? 0 })}</p>
      {everyNth && <StampCard stamps={offer.stamps} of={everyNth} />}
      <Box textStyle="small" color="muted">
        <p>{offer.details[language]}</p>
        {conditions.filter(Boolean).join(' · ')}
      </Box>
    </Panel>
  );
}
