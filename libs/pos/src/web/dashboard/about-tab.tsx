import { Box, Stack } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { formatAddress } from '@krapao/member/contract';
import { Button, ButtonLink, Checkbox, ListRow, Panel, Section, showError } from '@krapao/ui';
import { Megaphone, TicketPercent } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatPosition, shutStore, type StoreView } from '../../contract';
import { setListed } from '../../contract/directory';
import { Photos } from '../edit/photos';
import { HoursSheet, MoveSheet } from '../form-sheets';
import { StoreBadges } from '../stores/store-badges';
import { storeRoute } from '../stores/store-route';
import { Week } from '../stores/week';
import { useT } from '../texts';
import { AskFirst } from './ask-first';

export function AboutTab({ store }: { store: StoreView }): ReactNode {
  const t = useT();
  const { storeId, hours, shut } = store;
  const [sheet, setSheet] = useState<'hours' | 'move'>();
  const shutForGood = useAction(shutStore);
  const list = useAction(setListed);
  const close = (): void => setSheet(undefined);

  const editButton = (label: string, which: typeof sheet): ReactNode =>
    !shut && (
      <Button variant="plain" w="auto" onClick={() => setSheet(which)}>
        {label}
      </Button>
    );

  return (
    <>
      <Panel>
        <Stack gap={3}>
          <Box>
            <StoreBadges store={store} />
          </Box>
          <Box>{formatAddress(store.address)}</Box>
          <Photos photos={store.photos} />
          {!shut && (
            <ButtonLink to={`${storeRoute(storeId)}&edit=1`} variant="secondary">
              {t('about.edit')}
            </ButtonLink>
          )}
        </Stack>
      </Panel>
      {!shut && (
        <Panel py={2}>
          <Checkbox
            label={t('directory.listMine')}
            checked={store.listed}
            onChange={() => list.mutateAsync({ storeId, listed: !store.listed }).catch(showError)}
          />
          <ListRow
            icon={TicketPercent}
            title={t('directory.myOffers')}
            to={`/store_offers?id=${storeId}`}
          />
          <ListRow
            icon={Megaphone}
            title={t('directory.poster')}
            to={`/store_poster?id=${storeId}`}
          />
        </Panel>
      )}
      <Section title={t('about.location')} action={editButton(t('about.move'), 'move')}>
        <Panel>
          <Box textStyle="strong">{formatPosition(store.position)}</Box>
          <Box textStyle="small" color="muted">
            {t('about.area', { metres: store.areaMetres })}
          </Box>
        </Panel>
      </Section>
      <Section title={t('hours.title')} action={editButton(t('hours.edit'), 'hours')}>
        <Panel>
          <Week hours={hours} />
        </Panel>
      </Section>
      {!shut && (
        <AskFirst
          action={t('about.shut')}
          warning={t('about.shutWarning')}
          onConfirm={() => shutForGood.mutateAsync({ storeId })}
        />
      )}
      {sheet === 'hours' && <HoursSheet store={store} onClose={close} />}
      {sheet === 'move' && <MoveSheet store={store} onClose={close} />}
    </>
  );
}
