import { Stack } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { Form, FormFailure, useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { BothLanguages, FieldPair, Page, useNavigate } from '@krapao/staff/console';
import {
  Button,
  Checkbox,
  Loaded,
  Panel,
  Section,
  SelectField,
  showToast,
  SkeletonRows,
  TextField,
} from '@krapao/ui';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { getStorefront, type Storefront } from '../../contract';
import {
  getStockedProduct,
  PRODUCT_LIMITS as LIMITS,
  saveProduct,
  type StockedProduct,
} from '../../contract/staff-catalogue';
import { useT } from '../texts';
import { PictureFields } from './picture-fields';
import { inputOf, valuesOf } from './product-values';
import { VariantFields } from './variant-fields';

function ProductForm({
  product,
  categories,
}: {
  product?: StockedProduct;
  categories: Storefront['categories'];
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const navigate = useNavigate();
  const form = useCallForm(saveProduct, {
    edits: product,
    defaultValues: valuesOf(product),
    toInput: (values) => ({ ...inputOf(values), id: product?.id }),
    refusals: { code: ['code_taken'] },
    onSuccess() {
      showToast('success', t('product.saved'));
      return navigate('/products');
    },
  });

  return (
    <Form form={form}>
      <Panel>
        <Stack gap={3}>
          <BothLanguages sideBySide name="name" label={t('product.name')} maxLength={LIMITS.name} />
          <FieldPair>
            <TextField
              label={t('product.code')}
              hint={t('product.codeHint')}
              readOnly={Boolean(product)}
              maxLength={LIMITS.code}
              {...form.field('code')}
            />
            <SelectField label={t('product.category')} {...form.field('category')}>
              <option value="">{t('product.noCategory')}</option>
              {categories.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name[language]}
                </option>
              ))}
            </SelectField>
          </FieldPair>
          <BothLanguages
            sideBySide
            name="description"
            label={t('product.description')}
            maxLength={LIMITS.description}
            multiline
            optional
          />
          <BothLanguages
            sideBySide
            name="warning"
            label={t('product.warning')}
            maxLength={LIMITS.warning}
            optional
          />
          <Checkbox label={t('product.listed')} {...form.field('listed')} />
        </Stack>
      </Panel>
      <Section title={t('product.variants')}>
        <Panel>
          <VariantFields />
        </Panel>
      </Section>
      <Section title={t('product.pictures')}>
        <Panel>
          <PictureFields />
        </Panel>
      </Section>
      <FormFailure form={form} />
      <Button type="submit" alignSelf="start" disabled={form.isSending}>
        {t('save')}
      </Button>
    </Form>
  );
}

export function ProductScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { id } = useParams();
  const isNew = id === 'new';
  const query = useCall(getStockedProduct, { id: Number(id) }, { enabled: !isNew });
  return (
    <Page title={query.data?.name[language] ?? t(isNew ? 'products.add' : 'products.title')}>
      <Loaded query={useCall(getStorefront, {})}>
        {({ categories }) => {
          if (isNew) return <ProductForm categories={categories} />;
          // A form keeps the values that it starts with, so it must not start from the cache.
          if (!query.isFetchedAfterMount && query.isFetching) return <SkeletonRows />;
          return (
            <Loaded query={query}>
              {(product) => <ProductForm key={id} product={product} categories={categories} />}
            </Loaded>
          );
        }}
      </Loaded>
    </Page>
  );
}
