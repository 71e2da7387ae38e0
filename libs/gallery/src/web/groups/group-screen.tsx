import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import type { AppLink } from '@krapao/protocol';
import { ButtonLink, EmptyState, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { CREATIONS, listGroups, type Scope } from '../../contract';
import { AddPhotosButton } from '../tasks/add-photos-button';
import { UnfinishedSync } from '../tasks/unfinished-sync';
import { useT } from '../texts';
import { TimelineScreen } from '../timeline/timeline-screen';
import { AlbumMenu } from './album-menu';

/** One album, place or device. */
export function GroupScreen({ scope }: { scope: Scope }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { by, key } = scope;
  const { data: groups, isFetching } = useCall(listGroups, { by });
  const group = groups?.find((one) => one.key === key);
  const album = by === 'album' && key !== CREATIONS ? group : undefined;
  const title = group?.name[language] ?? t(`tabs.${by}`);
  const back: AppLink = `/gallery?tab=${by}`;

  if (groups && !group && !isFetching) {
    return (
      <Screen title={title} back={back}>
        <EmptyState drawing="lost" title={t('gone.title')} text={t('gone.text')}>
          <ButtonLink to={back} replace>
            {t('gone.back')}
          </ButtonLink>
        </EmptyState>
      </Screen>
    );
  }
  return (
    <TimelineScreen
      title={title}
      back={back}
      within={scope}
      albumId={album?.key}
      action={album && <AlbumMenu album={album} />}
      footer={album && <AddPhotosButton albumId={album.key} />}
    >
      <UnfinishedSync />
    </TimelineScreen>
  );
}
