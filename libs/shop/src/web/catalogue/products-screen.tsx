import { Box, chakra } from '@chakra-ui/react';
import { firstPageOf, type QuickRead, readOf, useCall, usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatBaht } from '@krapao/thai';
import {
  ButtonLink,
  Chips,
  Columns,
  EmptyState,
  Loaded,
  LoadMore,
  Screen,
  Skeleton,
  Spread,
  useFilter,
} from '@krapao/ui';
import { Package } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { getStorefront, listProducts, SORTS, type Sort } from '../../contract/catalogue';
import { useT } from '../texts';
import { CartLink } from './cart-link';
import { ProductGrid } from './product-grid';
import { SearchBar } from './search-bar';
import { useBotLink } from './use-bot-link';

const SKELETON = (
  <Columns count={2} gap={3}>
    {[1, 2, 3, 4].map((key) => (
      <Skeleton key={key} h="250px" />
    ))}
  </Columns>
);

export function ProductsScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  useBotLink();
  const [params] = useSearchParams();
  const search = params.get('q')?.slice(0, 200) ?? '';
  const category = /^[1-9]\d{0,14}$/.exec(params.get('category') ?? '')?.[0];
  const [, setSearch] = useFilter<string>('q', []);
  const [, setCategory] = useFilter<string>('category', []);
  const [sort = 'popular', setSort] = useFilter('sort', SORTS);
  const storefront = useCall(getStorefront, {}).data;
  const query = usePagedCall(listProducts, {
    search,
    sort,
    categoryId: category ? Number(category) : undefined,
  });
  const categories = (storefront?.categories ?? []).map(({ id, name }) => ({
    value: String(id),
    label: name[language],
  }));

  const actions = (
    <>
      <ButtonLink
        to="/purchase_history"
        variant="plain"
        color="surface"
        w="tap"
        aria-label={t('orders.title')}
      >
        <Package aria-hidden />
      </ButtonLink>
      <CartLink />
    </>
  );
  return (
    <Screen title={t('title')} back={false} action={actions}>
      <SearchBar key={search} value={search} onSearch={setSearch} />
      <Box my={-2}>
        <Chips
          label={t('products.category')}
          options={[{ value: undefined, label: t('all') }, ...categories]}
          value={category}
          onChange={setCategory}
        />
        <Spread alignItems="center" textStyle="small" color="muted">
          <span>
            {storefront &&
              t('products.freeFrom', { amount: formatBaht(storefront.freeFromSatang) })}
          </span>
          <chakra.select
            aria-label={t('products.sortBy')}
            value={sort}
            onChange={({ target }) => setSort(target.value as Sort)}
            minH="tap"
            bg="transparent"
            color="primary"
            fontWeight={600}
          >
            {SORTS.map((value) => (
              <option key={value} value={value}>
                {t(`products.sort.${value}`)}
              </option>
            ))}
          </chakra.select>
        </Spread>
      </Box>
      <Loaded query={query} skeleton={SKELETON}>
        {(products) =>
          products.length > 0 ? (
            <ProductGrid products={products} points={storefront?.points} />
          ) : (
            <EmptyState
              drawing="search"
              title={t('products.none')}
              text={t(search || category ? 'products.tryAgain' : 'products.comeBack')}
            />
          )
        }
      </Loaded>
      <LoadMore query={query} />
    </Screen>
  );
}

ProductsScreen.reads = (): QuickRead[] => [
  readOf(getStorefront, {}),
  firstPageOf(listProducts, { search: '', sort: 'popular' }),
];
