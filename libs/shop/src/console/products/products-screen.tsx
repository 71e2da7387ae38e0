import { Stack } from '@chakra-ui/react';
import { useCall, usePagedCall } from '@krapao/api-client';
import { ImportForm } from '@krapao/csv-import';
import { useDownload } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import {
  DataTable,
  Page,
  SelectFilter,
  SmallButton,
  useNavigate,
  useSearchBox,
  useSelectFilter,
} from '@krapao/staff/console';
import { formatHundredths } from '@krapao/thai';
import { Badge, Notice, Panel, useFilter } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { getStorefront } from '../../contract';
import {
  getExportLink,
  listStock,
  PRODUCT_IMPORT,
  type StockedProduct,
} from '../../contract/staff-catalogue';
import { RowLink } from '../row-link';
import { useT } from '../texts';
import { BulkPictures } from './bulk-pictures';

function pricesOf({ variants }: StockedProduct): string {
  const prices = variants.map(({ priceSatang }) => priceSatang);
  return [...new Set([Math.min(...prices), Math.max(...prices)])].map(formatHundredths).join(' – ');
}

export function ProductsScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const navigate = useNavigate();
  const download = useDownload(getExportLink);
  const [importing, setImporting] = useState(false);
  const [loadingPictures, setLoadingPictures] = useState(false);
  const [stock, stockFilter] = useSelectFilter('stock', t('product.stock'), ['low'], () =>
    t('products.low'),
  );
  const storefront = useCall(getStorefront, {}).data;
  const categories = (storefront?.categories ?? []).map(({ id, name }) => ({
    value: String(id),
    label: name[language],
  }));
  const [search, searchBox] = useSearchBox(t('products.search'));
  const [category, setCategory] = useFilter(
    'category',
    categories.map(({ value }) => value),
  );

  const actions = (
    <>
      <SmallButton onClick={() => download({})}>{t('products.export')}</SmallButton>
      <SmallButton aria-expanded={importing} onClick={() => setImporting(!importing)}>
        {t('products.import')}
      </SmallButton>
      <SmallButton
        aria-expanded={loadingPictures}
        onClick={() => setLoadingPictures(!loadingPictures)}
      >
        {t('pictures.title')}
      </SmallButton>
      <SmallButton variant="primary" onClick={() => navigate('/products/new')}>
        {t('products.add')}
      </SmallButton>
    </>
  );
  return (
    <Page title={t('products.title')} description={t('products.description')} actions={actions}>
      <Notice tone="warning">{storefront?.isOpen === false && t('closed')}</Notice>
      {importing && (
        <Panel>
          <Stack gap={3}>
            {t('products.importHelp')}
            <ImportForm of={PRODUCT_IMPORT} />
          </Stack>
        </Panel>
      )}
      {loadingPictures && <BulkPictures />}
      <DataTable
        label={t('products.title')}
        query={usePagedCall(listStock, {
          search,
          low: stock === 'low',
          categoryId: category ? Number(category) : undefined,
        })}
        empty={t('products.empty')}
        drawing="bag"
        rowKey={({ id }) => id}
        filters={[
          searchBox,
          stockFilter,
          <SelectFilter
            key="category"
            label={t('product.category')}
            options={categories}
            value={category}
            onChange={setCategory}
          />,
        ]}
        columns={[
          {
            header: t('product.name'),
            cell: ({ id, name }) => <RowLink to={`/products/${id}`}>{name[language]}</RowLink>,
          },
          { header: t('product.code'), text: ({ code }) => code },
          {
            header: t('product.category'),
            text: ({ categoryId }) =>
              categories.find(({ value }) => value === String(categoryId))?.label ?? '',
          },
          { header: t('product.price'), align: 'end', noWrap: true, text: pricesOf },
          {
            header: t('product.stock'),
            align: 'end',
            text: ({ variants }) => variants.map(({ stock }) => stock).join(' / '),
          },
          {
            header: t('orders.status'),
            cell: ({ listed, variants }) =>
              listed && variants.some((variant) => variant.listed) ? (
                <Badge tone="success">{t('product.listed')}</Badge>
              ) : (
                <Badge tone="warning">{t('products.hidden')}</Badge>
              ),
          },
        ]}
      />
    </Page>
  );
}
