import { Box, Flex, Stack } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { lazyScreen } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import type { CallOutput } from '@krapao/protocol';
import { formatHundredths } from '@krapao/thai';
import {
  ButtonLink,
  DetailList,
  EmptyNote,
  EmptyState,
  ListRow,
  Loaded,
  Panel,
  Screen,
  Section,
} from '@krapao/ui';
import { Store } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { listMyStores, type StoreSummary } from '../../contract';
import { useT } from '../texts';
import { StoreBadges } from './store-badges';
import { storeRoute } from './store-route';
import { Totals } from './totals';

const RegisterScreen = lazyScreen(() => import('../edit/register-screen'), 'RegisterScreen');

function StoreCard({ store }: { store: StoreSummary }): ReactNode {
  const t = useT();
  const missing = store.missing.map((need) => t(`needs.${need}`)).join(', ');
  return (
    <Panel pt={1}>
      <Box>
        <ListRow icon={Store} title={store.name} to={storeRoute(store.storeId)} />
      </Box>
      <Stack gap={2} align="stretch">
        <Flex>
          <StoreBadges store={store} />
        </Flex>
        {missing && !store.shut && (
          <Box textStyle="small" color="warning">
            {t('stores.missing', { missing })}
          </Box>
        )}
        <Totals store={store} />
      </Stack>
    </Panel>
  );
}

function Referred({ referred }: CallOutput<typeof listMyStores>): ReactNode {
  const t = useT();
  const language = useLanguage();
  const points = (hundredths: number): string =>
    t('stores.points', { points: formatHundredths(hundredths) });
  const total = referred.reduce((sum, { bonusHundredths }) => sum + bonusHundredths, 0);
  const rows = referred.map(({ name, owner, bonusHundredths }) => ({
    label: `${name} · ${owner[language]}`,
    value: points(bonusHundredths),
  }));
  return (
    <Section title={t('stores.referred')}>
      <Panel>
        {referred.length === 0 ? (
          <EmptyNote drawing="friends">{t('stores.noneReferred')}</EmptyNote>
        ) : (
          <DetailList rows={[...rows, { label: t('stores.bonusTotal'), value: points(total) }]} />
        )}
      </Panel>
    </Section>
  );
}

function StoreList(): ReactNode {
  const t = useT();
  const register = <ButtonLink to="?register=1">{t('stores.register')}</ButtonLink>;
  return (
    <Screen title={t('stores.title')} footer={register}>
      <Loaded query={useCall(listMyStores, {})}>
        {(mine) => (
          <>
            {mine.stores.length === 0 && (
              <EmptyState drawing="store" title={t('stores.none')} text={t('stores.noneText')} />
            )}
            {mine.stores.map((store) => (
              <StoreCard key={store.storeId} store={store} />
            ))}
            <Referred {...mine} />
          </>
        )}
      </Loaded>
    </Screen>
  );
}

export function StoresScreen(): ReactNode {
  return useSearchParams()[0].has('register') ? <RegisterScreen /> : <StoreList />;
}
