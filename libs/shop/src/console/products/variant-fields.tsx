import { Flex, Grid, Stack } from '@chakra-ui/react';
import { BothLanguages, SmallButton } from '@krapao/staff/console';
import { Checkbox, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useFieldArray, useFormContext } from 'react-hook-form';
import { cleanCode, PRODUCT_LIMITS } from '../../contract/staff-catalogue';
import { useT } from '../texts';
import { newVariant, parsePrice, parseStock, type ProductValues } from './product-values';

export function VariantFields(): ReactNode {
  const t = useT();
  const { control, register, formState } = useFormContext<ProductValues>();
  const { fields, append, remove } = useFieldArray({ control, name: 'variants' });
  return (
    <Stack gap={3}>
      {fields.map(({ id, stockShown }, index) => {
        const errors = formState.errors.variants?.[index];
        const isSaved = stockShown !== undefined;
        return (
          <Grid
            key={id}
            role="group"
            aria-label={t('product.variant', { number: index + 1 })}
            templateColumns="3fr 6fr 2fr 2fr 120px"
            gap={3}
          >
            <TextField
              label="SKU"
              readOnly={isSaved}
              maxLength={PRODUCT_LIMITS.code}
              error={errors?.sku && t('required')}
              {...register(`variants.${index}.sku`, { validate: (sku) => cleanCode(sku) !== '' })}
            />
            <BothLanguages
              sideBySide
              name={`variants.${index}.name`}
              label={t('product.option')}
              maxLength={PRODUCT_LIMITS.option}
              optional={fields.length === 1}
            />
            <TextField
              label={t('product.price')}
              inputMode="decimal"
              error={errors?.price && t('product.priceInvalid')}
              {...register(`variants.${index}.price`, {
                validate: (typed) => parsePrice(typed) !== null,
              })}
            />
            <TextField
              label={t('product.stock')}
              inputMode="numeric"
              error={errors?.stock && t('product.stockInvalid')}
              {...register(`variants.${index}.stock`, {
                validate: (typed) => parseStock(typed) !== null,
              })}
            />
            <Flex pt={8} align="start">
              {isSaved ? (
                <Checkbox label={t('product.listed')} {...register(`variants.${index}.listed`)} />
              ) : (
                <SmallButton
                  variant="plain"
                  color="danger"
                  disabled={fields.length === 1}
                  onClick={() => remove(index)}
                >
                  {t('remove')}
                </SmallButton>
              )}
            </Flex>
          </Grid>
        );
      })}
      <SmallButton
        alignSelf="start"
        disabled={fields.length >= PRODUCT_LIMITS.variants}
        onClick={() => append(newVariant())}
      >
        {t('product.addVariant')}
      </SmallButton>
    </Stack>
  );
}
