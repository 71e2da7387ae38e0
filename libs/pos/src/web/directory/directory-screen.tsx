import { usePagedCall, whileInFlight } from '@krapao/api-client';
import {
  Button,
  EmptyState,
  Loaded,
  LoadMore,
  locate,
  Notice,
  Screen,
  TextField,
} from '@krapao/ui';
import { LocateFixed } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { browseStores } from '../../contract/directory';
import type { Position } from '../../contract/position';
import { useT } from '../texts';
import { ListingCard } from './listing-card';

const TYPING_MS = 300;

/** It asks for the position only on a tap, and works without one. */
export function DirectoryScreen(): ReactNode {
  const t = useT();
  const [params, setParams] = useSearchParams();
  const typed = params.get('search') ?? '';
  const [text, setText] = useState(typed);
  const [search, setSearch] = useState(typed);
  const [near, setNear] = useState<Position | null>();
  const query = usePagedCall(browseStores, {
    search: search.slice(0, 100).toWellFormed(),
    near: near ?? undefined,
  });

  useEffect(() => {
    const timer = setTimeout(() => setSearch(text), TYPING_MS);
    return () => clearTimeout(timer);
  }, [text]);

  function type(value: string): void {
    setText(value);
    setParams(value ? { search: value } : {}, { replace: true });
  }
  async function findMe(): Promise<void> {
    const found = await whileInFlight(locate);
    setNear(found && { latitude: found.latitude, longitude: found.longitude });
  }

  return (
    <Screen title={t('directory.title')}>
      <TextField
        label={t('directory.search')}
        type="search"
        maxLength={100}
        value={text}
        onChange={({ target }) => type(target.value)}
      />
      <Button variant="secondary" onClick={findMe}>
        <LocateFixed size={20} aria-hidden />
        {t(near ? 'directory.again' : 'directory.near')}
      </Button>
      <Notice tone="warning">{near === null && t('directory.noGps')}</Notice>
      <Loaded query={query}>
        {(stores) =>
          stores.length === 0 ? (
            <EmptyState
              drawing="place"
              title={t('directory.none')}
              text={t('directory.noneText')}
            />
          ) : (
            stores.map((store) => <ListingCard key={store.storeId} store={store} />)
          )
        }
      </Loaded>
      <LoadMore query={query} />
    </Screen>
  );
}
