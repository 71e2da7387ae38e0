import { Box, Flex } from '@chakra-ui/react';
import { useCallForm } from '@krapao/form';
import { formatBaht, parseAmount } from '@krapao/thai';
import { Checkbox, Notice, TextField, useNavigate } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { totalOf } from '../../contract/receipt';
import { type ScannedReceipt, splitReceipt } from '../../contract/receipt-calls';
import { NOTE_MAX_LENGTH } from '../../contract/transfer';
import { ScreenForm } from '../forms/screen-form';
import { LineFields } from './line-fields';
import { possibleRounding, receiptOf, type ReceiptValues, valuesOf } from './receipt-values';
import { useT } from './texts';

const SUMS = ['discount', 'service', 'vat'] as const;

function Balance({ values }: { values: ReceiptValues }): ReactNode {
  const t = useT();
  const lines = totalOf(receiptOf(values));
  const total = parseAmount(values.total);
  if (!lines) return null;
  const sum = formatBaht(lines);
  if (!total)
    return (
      <Box role="status" color="muted">
        {t('soFar', { sum })}
      </Box>
    );
  if (lines === total) return <Notice tone="success">{t('addsUp', { sum })}</Notice>;
  const amount = formatBaht(Math.abs(total - lines));
  return <Notice tone="warning">{t(lines < total ? 'short' : 'over', { sum, amount })}</Notice>;
}

export function ReceiptForm({ scan }: { scan?: ScannedReceipt }): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const form = useCallForm(splitReceipt, {
    defaultValues: valuesOf(scan),
    keeps: ['note', 'lines', ...SUMS, 'vatIncluded', 'rounded', 'total'],
    toInput: (values) => ({
      receipt: receiptOf(values),
      totalSatang: parseAmount(values.total),
      note: values.note,
    }),
    refusals: { total: ['total_too_large'] },
    onSuccess: ({ requestId }) => navigate(`/request?id=${requestId}`, { replace: true }),
  });
  useWatch({ control: form.control });
  const values = form.getValues();
  const rounding = possibleRounding(values);
  const invalid = t('amountInvalid');

  return (
    <ScreenForm form={form} action={t('create')}>
      <TextField
        label={t('place')}
        maxLength={NOTE_MAX_LENGTH}
        autoComplete="off"
        {...form.field('note')}
      />
      <LineFields form={form} />
      <Flex gap={2} align="start" wrap="wrap">
        {SUMS.map((name) => (
          <Box key={name} flex="1 1 40%" minW={0}>
            <TextField
              label={t(name)}
              placeholder="0.00"
              inputMode="decimal"
              autoComplete="off"
              {...form.field(name, { at: `receipt.${name}Satang`, invalid })}
            />
          </Box>
        ))}
      </Flex>
      <Checkbox label={t('vatIncluded')} {...form.field('vatIncluded')} />
      <TextField
        label={t('total')}
        placeholder="0.00"
        inputMode="decimal"
        autoComplete="off"
        textStyle="amount"
        py={1}
        {...form.field('total', { at: 'totalSatang', invalid })}
      />
      {rounding !== 0 && (
        <Checkbox
          label={t('rounded', { amount: formatBaht(rounding) })}
          {...form.field('rounded')}
        />
      )}
      <Balance values={values} />
    </ScreenForm>
  );
}
