import { Stack } from '@chakra-ui/react';
import { Form, FormFailure, useCallForm } from '@krapao/form';
import { parseAmount } from '@krapao/thai';
import { Button, ScanButton, Sheet, TextField } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { type Award, MEMBER_CODE_PREFIX, RECEIPT_LENGTH } from '../../contract/awards';
import { awardAtCounter } from '../../contract/counter';
import { AmountField } from '../amount-field';
import { useT } from '../texts';
import { ShownAward } from './shown-award';

function AwardForm({ onGiven }: { onGiven(award: Award): void }): ReactNode {
  const t = useT();
  const form = useCallForm(awardAtCounter, {
    defaultValues: { customer: '', amountSatang: '', receipt: '' },
    // A hand-held scanner types the code into the same field.
    toInput: ({ customer, amountSatang, receipt }) => ({
      ...(customer.startsWith(MEMBER_CODE_PREFIX)
        ? { memberCode: customer }
        : { mobile: customer }),
      amountSatang: parseAmount(amountSatang),
      receipt,
    }),
    refusals: {
      customer: ['mobile_invalid', 'member_code_invalid', 'own_award'],
      amountSatang: ['award_too_small', 'award_cap'],
      receipt: ['receipt_used'],
    },
    onSuccess: (award) => onGiven(award),
  });
  const isScanned = form.watch('customer').startsWith(MEMBER_CODE_PREFIX);

  function take(scanned: string): void {
    if (scanned.startsWith(MEMBER_CODE_PREFIX))
      form.setValue('customer', scanned, { shouldValidate: true });
    else form.setError('customer', { message: t('errors.member_code_invalid') });
  }
  return (
    <Form form={form} gap={3}>
      <TextField
        label={t('award.customer')}
        hint={t(isScanned ? 'award.scanned' : 'award.customerHint')}
        inputMode="tel"
        autoComplete="off"
        end={<ScanButton onRead={take} />}
        {...form.field('customer', { at: 'mobile', required: t('errors.mobile_invalid') })}
      />
      <AmountField {...form.field('amountSatang', { invalid: t('amountInvalid') })} />
      <TextField
        label={t('award.receipt')}
        autoComplete="off"
        maxLength={RECEIPT_LENGTH}
        {...form.field('receipt', { required: true })}
      />
      <FormFailure form={form} />
      <Button type="submit" disabled={form.isSending}>
        {t('award.give')}
      </Button>
    </Form>
  );
}

export function AwardSheet({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const [award, setAward] = useState<Award>();
  return (
    <Sheet title={t('award.title')} onClose={onClose}>
      {award ? (
        <Stack gap={4}>
          <ShownAward award={award} />
          <Button onClick={onClose}>{t('done')}</Button>
        </Stack>
      ) : (
        <AwardForm onGiven={setAward} />
      )}
    </Sheet>
  );
}
