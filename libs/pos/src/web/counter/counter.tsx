import { request } from '@krapao/api-client';
import { lazyPart } from '@krapao/frame';
import { Button, Columns, Panel, Section } from '@krapao/ui';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { cancelAtCounter, chargeAtCounter, closeShift, type OnShift } from '../../contract/counter';
import type { Sale } from '../../contract/sales';
import type { ShiftSummary } from '../../contract/team';
import { AskFirst } from '../dashboard/ask-first';
import { chime } from '../live/chime';
import { Arrival } from '../live/live-panel';
import { usePresence } from '../live/use-presence';
import { useWakeLock } from '../live/use-wake-lock';
import { useLiveOptions } from '../store';
import { useT } from '../texts';
import { Activity } from './activity';
import { ShiftFigures } from './shift-figures';

const BillFlow = lazyPart(() => import('../qr/bill-flow'), 'BillFlow');
const AwardSheet = lazyPart(() => import('./award-sheet'), 'AwardSheet');
const BurnSheet = lazyPart(() => import('./burn-sheet'), 'BurnSheet');

/** The latest sale, if it came while the counter was on screen. It chimes once. */
function useArrival([latest]: Sale[]): Sale | undefined {
  const [first] = useState(latest?.number ?? 0);
  const sound = useLiveOptions((options) => options.sound);
  const arrival = latest && latest.number > first ? latest : undefined;
  const ring = useEffectEvent(() => arrival && sound && chime());
  useEffect(() => void ring(), [arrival?.number]);
  return arrival;
}

export function Counter({
  shift,
  onClosed,
}: {
  shift: OnShift;
  onClosed(summary: ShiftSummary): void;
}): ReactNode {
  const t = useT();
  const [sheet, setSheet] = useState<'charge' | 'award' | 'burn'>();
  const close = (): void => setSheet(undefined);
  const arrival = useArrival(shift.sales);
  usePresence();
  useWakeLock(true);

  return (
    <>
      <div role="status">{arrival && <Arrival sale={arrival} count={1} />}</div>
      <Button onClick={() => setSheet('charge')}>{t('bill.new')}</Button>
      <Columns count={2} gap={3}>
        <Button variant="secondary" px={2} onClick={() => setSheet('award')}>
          {t('award.title')}
        </Button>
        <Button variant="secondary" px={2} onClick={() => setSheet('burn')}>
          {t('burn.title')}
        </Button>
      </Columns>
      <Activity shift={shift} />
      <Section title={t('shift.this')}>
        <Panel>
          <ShiftFigures summary={shift.summary} />
        </Panel>
      </Section>
      <AskFirst
        action={t('shift.close')}
        warning={t('shift.closeWarning')}
        onConfirm={() => request(closeShift, {}).then(onClosed)}
      />

      {sheet === 'charge' && (
        <BillFlow
          bills={shift.bills}
          make={(terms) => request(chargeAtCounter, terms)}
          cancel={(code) => request(cancelAtCounter, { code })}
          onClose={close}
        />
      )}
      {sheet === 'award' && <AwardSheet onClose={close} />}
      {sheet === 'burn' && <BurnSheet onClose={close} />}
    </>
  );
}
