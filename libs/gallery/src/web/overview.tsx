import { Chips, Screen, useFilter } from '@krapao/ui';
import type { ReactNode } from 'react';
import { GROUPINGS } from '../contract';
import { Groups } from './groups/groups';
import { NewAlbumButton } from './groups/new-album-button';
import { AddPhotosButton } from './tasks/add-photos-button';
import { UnfinishedSync } from './tasks/unfinished-sync';
import { useT } from './texts';
import { TimelineScreen } from './timeline/timeline-screen';

const tabsOfVariant = (): readonly ['album' | 'timeline', ...Tab[]] =>
  import.meta.env.VITE_GALLERY_VARIANT === '1'
    ? ['album', 'timeline', 'place', 'device']
    : ['timeline', ...GROUPINGS];
type Tab = 'timeline' | (typeof GROUPINGS)[number];

export function Overview(): ReactNode {
  const t = useT();
  const tabs = tabsOfVariant();
  const [tab = tabs[0], setTab] = useFilter<Tab>('tab', tabs);
  const top = (
    <>
      <Chips
        label={t('tabs.label')}
        options={tabs.map((value) => ({ value, label: t(`tabs.${value}`) }))}
        value={tab}
        onChange={setTab}
      />
      <UnfinishedSync />
    </>
  );

  if (tab === 'timeline') {
    return (
      <TimelineScreen title={t('title')} footer={<AddPhotosButton />}>
        {top}
      </TimelineScreen>
    );
  }
  return (
    <Screen
      title={t('title')}
      action={tab === 'album' && <NewAlbumButton />}
      // Only the timeline is sure to show them.
      footer={<AddPhotosButton onChosen={() => setTab('timeline')} />}
    >
      {top}
      <Groups by={tab} />
    </Screen>
  );
}
