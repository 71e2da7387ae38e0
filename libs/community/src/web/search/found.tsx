import { Box } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { Badge, ListRow, Panel, showError, showToast, Spread } from '@krapao/ui';
import { ArrowRightLeft, BellRing, Coins } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { remindToVerify, type FoundFriend } from '../../contract';
import { useT } from '../texts';

export function Found({ id, name, tier, relation, cardNo }: FoundFriend): ReactNode {
  const t = useT();
  const remind = useAction(remindToVerify);
  // It appears above the form, which the keyboard may have scrolled away.
  const heading = useRef<HTMLDivElement>(null);
  useEffect(() => heading.current?.focus(), []);

  function sendReminder(): void {
    remind
      .mutateAsync({ friendId: id })
      .then(() => showToast('success', t('found.reminded')), showError);
  }

  return (
    <Panel pb={0}>
      <Spread alignItems="center">
        <Box
          ref={heading}
          as="h2"
          tabIndex={-1}
          outline="none"
          scrollMarginTop={24}
          textStyle="title"
        >
          {name[useLanguage()]}
        </Box>
        <Badge tone={tier === 'verified' ? 'success' : 'warning'}>{t(`tier.${tier}`)}</Badge>
      </Spread>
      <Box color="muted">{t(`found.${relation}`)}</Box>
      <ListRow to={`/point_transfer?to=${id}`} icon={Coins} title={t('found.points')} />
      {cardNo && (
        <ListRow to={`/transfer?to=${cardNo}`} icon={ArrowRightLeft} title={t('found.money')} />
      )}
      {tier === 'unverified' && (
        <ListRow onClick={sendReminder} icon={BellRing} title={t('found.remind')} />
      )}
    </Panel>
  );
}
