import { useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import type { CallOutput } from '@krapao/protocol';
import { Dialog, useTellIfAsked } from '@krapao/staff/console';
import { cleanTyped, formatBaht, formatHundredths, parseAmountOrZero } from '@krapao/thai';
import { Checkbox, SelectField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { POSTING_TIMES } from '../../contract';
import { changeOffer, type listCatalogue, MAX_FEE_SATANG } from '../../contract/staff';
import { useT } from '../texts';

export type CatalogueRow = CallOutput<typeof listCatalogue>[number];

export function OfferDialog({
  biller,
  onClose,
}: {
  biller: CatalogueRow;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const tellIfAsked = useTellIfAsked();
  const { billerId, offered, ownFeeSatang, postsIn, kind } = biller;
  const form = useCallForm(changeOffer, {
    edits: biller,
    defaultValues: {
      offered,
      postsIn,
      ownFeeSatang: ownFeeSatang === null ? '' : formatHundredths(ownFeeSatang),
      printedIds: biller.printedIds.join(', '),
    },
    toInput: (typed) => ({
      ...typed,
      billerId,
      ownFeeSatang: typed.ownFeeSatang.trim()
        ? (parseAmountOrZero(typed.ownFeeSatang) ?? NaN)
        : null,
      printedIds: cleanTyped(typed.printedIds)
        .replaceAll('-', '')
        .split(/[ ,;]+/)
        .filter(Boolean),
    }),
    refusals: { printedIds: ['biller_id_taken'] },
    onSuccess(outcome) {
      tellIfAsked(outcome);
      onClose();
    },
  });
  return (
    <Dialog
      title={biller.name[language]}
      submitLabel={t('catalogue.save')}
      form={form}
      onClose={onClose}
    >
      <Checkbox label={t('catalogue.offer')} {...form.field('offered')} />
      <TextField
        label={t('catalogue.ourFee')}
        hint={t(`catalogue.feeHint.${kind}`, { fee: formatBaht(biller.supplierFeeSatang) })}
        inputMode="decimal"
        {...form.field('ownFeeSatang', {
          invalid: t('catalogue.feeInvalid', { most: formatBaht(MAX_FEE_SATANG) }),
        })}
      />
      {kind === 'bill' && (
        <>
          <TextField
            label={t('catalogue.printedIds')}
            hint={t('catalogue.printedIdsHint')}
            {...form.field('printedIds', { invalid: t('catalogue.printedIdsInvalid') })}
          />
          <SelectField label={t('catalogue.postsIn')} {...form.field('postsIn')}>
            {POSTING_TIMES.map((time) => (
              <option key={time} value={time}>
                {t(`postsIn.${time}`)}
              </option>
            ))}
          </SelectField>
        </>
      )}
    </Dialog>
  );
}
