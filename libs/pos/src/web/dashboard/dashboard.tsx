import { lazyPart } from '@krapao/frame';
import { Button, Chips, IconButton, Screen, useFilter } from '@krapao/ui';
import { Volume2, VolumeX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { StoreView } from '../../contract';
import { BillSheet } from '../form-sheets';
import { chime } from '../live/chime';
import { LivePanel } from '../live/live-panel';
import { QrTab } from '../qr/qr-tab';
import { ReportTab } from '../sales/report-tab';
import { SalesTab } from '../sales/sales-tab';
import { useLiveOptions } from '../store';
import { TABS } from '../stores/store-route';
import { useT } from '../texts';
import { AboutTab } from './about-tab';
import { Readiness } from './readiness';

const CONTENT = {
  sales: SalesTab,
  qr: QrTab,
  report: ReportTab,
  money: lazyPart(() => import('../money/money-tab'), 'MoneyTab'),
  team: lazyPart(() => import('../team/team-tab'), 'TeamTab'),
  store: AboutTab,
  api: lazyPart(() => import('../api/api-tab'), 'ApiTab'),
};

function SoundSwitch(): ReactNode {
  const t = useT();
  const sound = useLiveOptions((options) => options.sound);
  function toggle(): void {
    useLiveOptions.setState({ sound: !sound });
    if (!sound) chime();
  }
  return (
    <IconButton
      icon={sound ? Volume2 : VolumeX}
      label={t('live.sound')}
      aria-pressed={sound}
      color="surface"
      onClick={toggle}
    />
  );
}

export function Dashboard({ store }: { store: StoreView }): ReactNode {
  const t = useT();
  const [tab = 'sales', setTab] = useFilter('tab', TABS);
  const [billing, setBilling] = useState(false);
  const Content = CONTENT[tab];

  const footer = store.ready && <Button onClick={() => setBilling(true)}>{t('bill.new')}</Button>;
  return (
    <Screen title={store.name} back="/report_mypos" action={<SoundSwitch />} footer={footer}>
      <Readiness store={store} />
      <LivePanel store={store} />
      <Chips
        label={t('tabs.label')}
        options={TABS.map((value) => ({ value, label: t(`tabs.${value}`) }))}
        value={tab}
        onChange={setTab}
      />
      <Content store={store} />
      {billing && <BillSheet store={store} onClose={() => setBilling(false)} />}
    </Screen>
  );
}
