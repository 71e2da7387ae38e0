import { Box } from '@chakra-ui/react';
import { usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import type { SecurityEvent } from '@krapao/member/contract';
import { formatTime } from '@krapao/thai';
import { Badge, DayGroups, EmptyNote, Loaded, LoadMore, Spread } from '@krapao/ui';
import type { ReactNode } from 'react';
import { listSecurityEvents } from '../../contract';
import { useT } from '../texts';

const TONES = {
  done: 'brand',
  asked: 'warning',
  objected: 'warning',
  cancelled: 'brand',
  wrong: 'danger',
  locked: 'danger',
} as const;

function EventRow({
  kind,
  outcome,
  at,
  device,
  address,
  otherLineAccount,
}: SecurityEvent): ReactNode {
  const t = useT();
  const language = useLanguage();
  const line = otherLineAccount && t('trail.otherLine', { end: otherLineAccount });
  return (
    <Spread
      alignItems="center"
      columnGap={3}
      py={3}
      borderColor="line"
      css={{ '&:not(:last-child)': { borderBottomWidth: '1px' } }}
    >
      <Box minW={0}>
        {t(`trail.kinds.${kind}`)}
        <Box textStyle="small" color="muted" overflowWrap="anywhere">
          {[formatTime(at, language), device, address, line].filter(Boolean).join(' · ')}
        </Box>
      </Box>
      {outcome !== 'done' && <Badge tone={TONES[outcome]}>{t(`trail.outcomes.${outcome}`)}</Badge>}
    </Spread>
  );
}

export function Trail(): ReactNode {
  const t = useT();
  const query = usePagedCall(listSecurityEvents, {});
  return (
    <Loaded query={query}>
      {(events) => (
        <>
          {events.length === 0 && <EmptyNote drawing="shield">{t('trail.empty')}</EmptyNote>}
          <DayGroups items={events}>{(event) => <EventRow key={event.id} {...event} />}</DayGroups>
          <LoadMore query={query} />
        </>
      )}
    </Loaded>
  );
}
