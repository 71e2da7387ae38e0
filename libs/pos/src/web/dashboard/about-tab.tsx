import { Box, Stack } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { formatAddress } from '@krapao/member/contract';
import { Button, ButtonLink, DetailList, Panel, Section } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import {
  ALL_DAY,
  formatPosition,
  shutStore,
  WEEKDAYS,
  type Shift,
  type StoreView,
} from '../../contract';
import { HoursSheet, MoveSheet } from '../form-sheets';
import { Photos } from '../edit/photos';
import { StoreBadges } from '../stores/store-badges';
import { storeRoute } from '../stores/store-route';
import { useT } from '../texts';
import { AskFirst } from './ask-first';

export function AboutTab({ store }: { store: StoreView }): ReactNode {
  const t = useT();
  const { storeId, hours, shut } = store;
  const [sheet, setSheet] = useState<'hours' | 'move'>();
  const shutForGood = useAction(shutStore);
  const close = (): void => setSheet(undefined);

  function textOf(shift: Shift | undefined): string {
    if (!shift) return t('hours.off');
    if (shift.opens === ALL_DAY.opens && shift.closes === ALL_DAY.closes) return t('hours.allDay');
    const span = `${shift.opens} – ${shift.closes}`;
    return shift.closes > shift.opens ? span : t('hours.overnight', { span });
  }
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
          <DetailList
            rows={WEEKDAYS.map((day) => ({ label: t(`day.${day}`), value: textOf(hours[day]) }))}
          />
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
