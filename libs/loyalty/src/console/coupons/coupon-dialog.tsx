import { serverNow } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import { BothLanguages, Dialog, FieldPair } from '@krapao/staff/console';
import { bangkokDay, parseAmount, parseAmountOrZero, parseWhole } from '@krapao/thai';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { COUPON_KINDS, type CouponTerms, createCoupon, PLACES } from '../../contract/coupons';
import { NAME_LENGTH } from '../../contract/fields';
import { FigureField, OneOf, StoresField, unlessEmpty } from '../parts/fields';
import { useT } from '../texts';

const FIXED_PLACES: Record<string, CouponTerms['place'] | undefined> = {
  free_delivery: 'shop',
  item: 'stores',
};

export function CouponDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const form = useCallForm(createCoupon, {
    defaultValues: {
      name: { th: '', en: '' },
      kind: 'amount' as CouponTerms['kind'],
      valueSatang: '',
      percent: '',
      minSatang: '0',
      place: 'shop' as CouponTerms['place'],
      storeIds: [] as string[],
      firstDay: bangkokDay(serverNow()),
      lastDay: '',
      validDays: '30',
      perPerson: '1',
    },
    toInput(typed) {
      const place = FIXED_PLACES[typed.kind] ?? typed.place;
      return {
        ...typed,
        place,
        storeIds: place === 'shop' ? [] : typed.storeIds,
        valueSatang: parseAmount(typed.valueSatang),
        percent:
          typed.kind === 'percent' ? (parseWhole(typed.percent.replace('%', '')) ?? NaN) : null,
        minSatang: unlessEmpty(typed.minSatang, parseAmountOrZero) ?? 0,
        lastDay: typed.lastDay || null,
        validDays: parseWhole(typed.validDays),
        perPerson: parseWhole(typed.perPerson),
      };
    },
    onSuccess: onClose,
  });
  const [kind, place] = useWatch({ control: form.control, name: ['kind', 'place'] });
  return (
    <Dialog title={t('coupons.add')} submitLabel={t('save')} form={form} onClose={onClose}>
      <BothLanguages name="name" label={t('name')} maxLength={NAME_LENGTH} sideBySide />
      <FieldPair>
        <OneOf
          name="kind"
          label={t('coupons.kind')}
          options={COUPON_KINDS.map((value) => ({ value, label: t(`coupons.kinds.${value}`) }))}
        />
        {kind === 'percent' && <FigureField name="percent" label={t('coupons.percent')} />}
        <FigureField name="valueSatang" label={t(`coupons.values.${kind}`)} />
        {kind !== 'item' && <FigureField name="minSatang" label={t('minSpend')} />}
        {!FIXED_PLACES[kind] && (
          <OneOf
            name="place"
            label={t('coupons.place')}
            options={PLACES.map((value) => ({ value, label: t(`coupons.places.${value}`) }))}
          />
        )}
      </FieldPair>
      {(FIXED_PLACES[kind] ?? place) !== 'shop' && <StoresField />}
      <FieldPair>
        <TextField type="date" label={t('firstDay')} {...form.field('firstDay')} />
        <TextField
          type="date"
          label={t('lastDay')}
          hint={t('coupons.lastDayHint')}
          {...form.field('lastDay', { invalid: t('endsEarly') })}
        />
        <FigureField
          name="validDays"
          label={t('coupons.validDays')}
          hint={t('coupons.validDaysHint')}
        />
        <FigureField
          name="perPerson"
          label={t('coupons.perPerson')}
          hint={t('coupons.perPersonHint')}
        />
      </FieldPair>
    </Dialog>
  );
}
