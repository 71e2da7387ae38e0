import { usePagedCall } from '@krapao/api-client';
import type { AppLink } from '@krapao/protocol';
import { Button, EmptyState, Loaded, LoadMore, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { listItems, type Scope } from '../../contract';
import { ItemActions } from '../actions/item-actions';
import { useT } from '../texts';
import { TilesSkeleton } from '../tiles-skeleton';
import { useViewing } from '../viewer/use-viewing';
import { Viewer } from '../viewer/viewer';
import { Timeline } from './timeline';
import { useSelection } from './use-selection';

interface TimelineScreenProps {
  title: string;
  back?: AppLink;
  within?: Scope;
  /** Set where `within` is an album that the member can change. */
  albumId?: string;
  action?: ReactNode;
  footer?: ReactNode;
  /** Above the photos. */
  children: ReactNode;
}

export function TimelineScreen(props: TimelineScreenProps): ReactNode {
  const { title, back, within, albumId, action, footer, children } = props;
  const t = useT();
  const query = usePagedCall(listItems, { within });
  const selection = useSelection(query);
  const viewing = useViewing();
  const { ids } = selection;
  const empty = albumId ? 'inAlbum' : 'timeline';

  return (
    <Screen
      title={ids ? t('select.count', { count: ids.size }) : title}
      back={back}
      onBack={ids && selection.end}
      action={
        <>
          {(ids || Boolean(query.data?.length)) && (
            <Button variant="plain" color="surface" onClick={ids ? selection.end : selection.start}>
              {t(ids ? 'cancel' : 'select.start')}
            </Button>
          )}
          {!ids && action}
        </>
      }
      footer={
        ids ? <ItemActions ids={[...ids]} albumId={albumId} onDone={selection.end} /> : footer
      }
    >
      {children}
      <Loaded query={query} skeleton={<TilesSkeleton columns={3} />}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState
              drawing="photos"
              title={t(`empty.${empty}`)}
              text={t(`empty.${empty}Hint`)}
            />
          ) : (
            <>
              <Timeline items={items} selection={selection} onOpen={({ id }) => viewing.open(id)} />
              <LoadMore query={query} />
            </>
          )
        }
      </Loaded>
      {viewing.id && query.data && <Viewer query={query} albumId={albumId} />}
    </Screen>
  );
}
