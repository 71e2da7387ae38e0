import { Form, FormFailure, useCallForm } from '@krapao/form';
import { formatBaht, parseAmount, parseAmountOrZero, parseWhole } from '@krapao/thai';
import { Button, Notice, Sheet, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { NAME_LENGTH } from '../../contract/fields';
import { createStoreOffer } from '../../contract/store-offers';
import { useT } from '../texts';

interface OfferSheetProps {
  storeId: string;
  kind: 'coupon' | 'card';
  onClose(): void;
}

export function OfferSheet({ storeId, kind, onClose }: OfferSheetProps): ReactNode {
  const t = useT();
  const form = useCallForm(createStoreOffer, {
    defaultValues: {
      item: '',
      stamps: '10',
      valueSatang: '',
      minSatang: '',
      most: '100',
      days: '30',
    },
    toInput: (typed) => ({
      storeId,
      card: kind === 'card' ? { item: typed.item, stamps: parseWhole(typed.stamps) ?? NaN } : null,
      valueSatang: parseAmount(typed.valueSatang),
      minSatang: parseAmountOrZero(typed.minSatang || '0'),
      most: parseWhole(typed.most),
      days: parseWhole(typed.days),
    }),
    onSuccess: onClose,
  });
  const [value, most] = form.watch(['valueSatang', 'most']);
  const budget = (parseAmount(value) ?? 0) * (parseWhole(most) ?? 0);

  return (
    <Sheet title={t(`storeOffers.new.${kind}`)} onClose={onClose}>
      <Form form={form} gap={3}>
        {kind === 'card' && (
          <>
            <TextField
              label={t('storeOffers.item')}
              maxLength={NAME_LENGTH}
              {...form.field('item', { at: 'card.item' })}
            />
            <TextField
              label={t('storeOffers.stamps')}
              inputMode="numeric"
              {...form.field('stamps', { at: 'card.stamps' })}
            />
          </>
        )}
        <TextField
          label={t(`storeOffers.value.${kind}`)}
          inputMode="decimal"
          {...form.field('valueSatang')}
        />
        <TextField
          label={t('storeOffers.min')}
          inputMode="decimal"
          placeholder="0"
          {...form.field('minSatang')}
        />
        <TextField
          label={t(`storeOffers.most.${kind}`)}
          inputMode="numeric"
          {...form.field('most')}
        />
        <TextField label={t('storeOffers.days')} inputMode="numeric" {...form.field('days')} />
        <Notice tone="brand">
          {budget > 0 && t('storeOffers.budget', { amount: formatBaht(budget) })}
        </Notice>
        <FormFailure form={form} />
        <Button type="submit" disabled={form.isSending}>
          {t('storeOffers.start')}
        </Button>
      </Form>
    </Sheet>
  );
}
