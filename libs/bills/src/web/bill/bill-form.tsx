import { Form, FormFailure, useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import type { SourceChoice } from '@krapao/payments/contract';
import { SourceChooser } from '@krapao/payments/web';
import type { AppLink } from '@krapao/protocol';
import { formatBaht, formatHundredths, parseAmount } from '@krapao/thai';
import { Button, DetailList, Panel, Screen, TextField, useNavigate } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import {
  type BillerView,
  type BillQuote,
  parseReference,
  quoteBill,
  type ReferenceField,
  type SavedBill,
  SELLERS,
} from '../../contract';
import { useBillDraft } from '../store';
import { useT } from '../texts';
import { useRows } from '../use-rows';
import { PaidWarning } from './paid-warning';

const FORM = 'bill-form';
const PLACES = ['first', 'second', 'third'] as const;

interface BillFormProps {
  biller: BillerView;
  /** Its code gives the references, and perhaps the amount. */
  scanned?: BillQuote & { code: string };
  saved?: SavedBill;
  /** This screen's own link. */
  at: AppLink;
}

export function BillForm({ biller, scanned, saved, at }: BillFormProps): ReactNode {
  const t = useT();
  const language = useLanguage();
  const navigate = useNavigate();
  const rows = useRows();
  const { draft } = useBillDraft();
  const earlier = draft?.editAt === at ? draft.input : undefined;
  const [choice, setChoice] = useState<SourceChoice>();
  const { billerId, feeSatang, minSatang, maxSatang } = biller;
  const fixedSatang = scanned?.amountSatang;
  const [first = '', second = '', third = ''] = earlier?.references ?? saved?.references ?? [];

  const form = useCallForm(quoteBill, {
    defaultValues: {
      first,
      second,
      third,
      amountSatang: earlier ? formatHundredths(earlier.amountSatang) : '',
    },
    keeps: [...PLACES, 'amountSatang'],
    toInput: (typed) => ({
      ...(scanned
        ? { code: scanned.code }
        : { billerId, references: PLACES.map((place) => typed[place]) }),
      amountSatang: fixedSatang ?? parseAmount(typed.amountSatang),
    }),
    onSuccess(quote) {
      if (!choice || quote.amountSatang === null) return undefined;
      const bill = scanned ? { code: scanned.code } : { billerId, references: quote.references };
      const terms = { feeSatang: quote.biller.feeSatang, paysAgain: quote.paidBefore !== null };
      useBillDraft.save({
        input: { ...bill, ...terms, amountSatang: quote.amountSatang, choice },
        quote,
        editAt: at,
      });
      return navigate('/bills?step=confirm');
    },
  });
  const amountSatang = fixedSatang ?? parseAmount(form.watch('amountSatang')) ?? 0;
  const range = t('errors.amount_out_of_range', {
    min: formatBaht(minSatang),
    max: formatBaht(maxSatang),
  });
  const isInRange = (satang: number | null): boolean =>
    satang !== null && satang >= minSatang && satang <= maxSatang;

  function referenceInput(field: ReferenceField): ReactNode {
    const { place, label, form: shape } = field;
    const expected =
      shape === 'mobile'
        ? t('errors.mobile_invalid')
        : shape
          ? t('bills.digits', { digits: shape })
          : t('bills.asPrinted');
    return (
      <TextField
        key={place}
        label={label[language]}
        inputMode={shape ? 'numeric' : undefined}
        autoComplete="off"
        {...form.field(PLACES[place] ?? 'first', {
          at: `references.${place}`,
          check: (typed) => !parseReference(field, typed) && expected,
        })}
      />
    );
  }

  const next = (
    <Button type="submit" form={FORM} disabled={isInRange(amountSatang) && !choice}>
      {t('next')}
    </Button>
  );
  return (
    <Screen title={saved?.name ?? t('bills.title')} back="/bills" footer={next}>
      <PaidWarning paidBefore={scanned?.paidBefore ?? null} />
      <Form id={FORM} form={form}>
        <FormFailure form={form} />
        <Panel>
          <DetailList
            rows={[
              { label: t('rows.biller'), value: biller.name[language] },
              ...rows.references(biller, scanned?.references ?? []),
              { label: t('rows.amount'), value: fixedSatang ? formatBaht(fixedSatang) : undefined },
              {
                label: t('rows.fee'),
                value: feeSatang > 0 ? formatBaht(feeSatang) : t('rows.free'),
              },
              { label: t('rows.postsIn'), value: t(`postsIn.${biller.postsIn}`) },
            ]}
          />
        </Panel>
        {!scanned && biller.fields.map(referenceInput)}
        {!fixedSatang && (
          <TextField
            label={t('rows.amount')}
            placeholder="0.00"
            inputMode="decimal"
            autoComplete="off"
            textStyle="amount"
            py={1}
            {...form.field('amountSatang', {
              check: (typed) => !isInRange(parseAmount(typed)) && range,
            })}
          />
        )}
        <SourceChooser
          seller={SELLERS.bill}
          amountSatang={amountSatang && amountSatang + feeSatang}
          initial={earlier?.choice}
          onChange={setChoice}
        />
      </Form>
    </Screen>
  );
}
