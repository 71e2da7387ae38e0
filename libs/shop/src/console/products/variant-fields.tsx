import { Box, Flex, Grid, Stack } from '@chakra-ui/react';
import { useSurroundingForm } from '@krapao/form';
import { BothLanguages, FieldPair, SmallButton } from '@krapao/staff/console';
import { Checkbox, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import { PRODUCT_LIMITS } from '../../contract/staff-catalogue';
import { useT } from '../texts';
import { newVariant, type ProductValues } from './product-values';

export function VariantFields(): ReactNode {
  const t = useT();
  const form = useSurroundingForm<ProductValues>();
  const { fields, append, remove } = useFieldArray({ control: form.control, name: 'variants' });
  return (
    <Stack gap={3}>
      {fields.map(({ id, stockShown }, index) => {
        const isSaved = stockShown !== undefined;
        return (
          <Grid
            key={id}
            role="group"
            aria-label={t('product.variant', { number: index + 1 })}
            templateColumns={{ base: 'minmax(0, 1fr)', md: '3fr 6fr 2fr 2fr auto' }}
            gap={3}
          >
            <TextField
              label="SKU"
              readOnly={isSaved}
              maxLength={PRODUCT_LIMITS.code}
              {...form.field(`variants.${index}.sku`)}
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
              {...form.field(`variants.${index}.price`, {
                at: `variants.${index}.priceSatang`,
                invalid: t('product.priceInvalid'),
              })}
            />
            <TextField
              label={t('product.stock')}
              inputMode="numeric"
              {...form.field(`variants.${index}.stock`, { invalid: t('product.stockInvalid') })}
            />
            <Flex pt={{ md: 8 }} minW="120px" align="start">
              {isSaved ? (
                <Checkbox label={t('product.listed')} {...form.field(`variants.${index}.listed`)} />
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
            <Box gridColumn={{ md: '2' }}>
              <FieldPair>
                <TextField
                  label={t('product.former')}
                  inputMode="decimal"
                  {...form.field(`variants.${index}.former`, {
                    at: `variants.${index}.formerSatang`,
                    invalid: t('product.priceInvalid'),
                  })}
                />
                <TextField
                  label={t('product.lowStock')}
                  inputMode="numeric"
                  {...form.field(`variants.${index}.lowStock`, {
                    invalid: t('product.stockInvalid'),
                  })}
                />
              </FieldPair>
            </Box>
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
