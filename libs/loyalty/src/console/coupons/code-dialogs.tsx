import { usePagedCall } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { DataTable, Dialog, useRequestSent, useWhen } from '@krapao/staff/console';
import { cleanTyped, parseWhole } from '@krapao/thai';
import { Checkbox, Sheet, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import {
  type CouponRow,
  listBatchCodes,
  MAX_BATCH,
  requestBatch,
  requestPublicCode,
} from '../../contract/coupons';
import { FigureField } from '../parts/fields';
import { useT } from '../texts';

interface CodeDialogProps {
  coupon: CouponRow;
  onClose(): void;
}

export function PublicCodeDialog({ coupon: { id }, onClose }: CodeDialogProps): ReactNode {
  const t = useT();
  const form = useCallForm(requestPublicCode, {
    defaultValues: { code: '', maxUses: '', listed: false },
    toInput: ({ code, maxUses, listed }) => ({
      id,
      listed,
      code: cleanTyped(code).toUpperCase().replace(/[ -]/g, ''),
      maxUses: parseWhole(maxUses),
    }),
    refusals: { code: ['public_code_taken'] },
    onSuccess: useRequestSent(onClose),
  });
  return (
    <Dialog title={t('coupons.publicCode')} submitLabel={t('ask')} form={form} onClose={onClose}>
      <TextField
        label={t('coupons.code')}
        hint={t('coupons.codeHint')}
        {...form.field('code', { invalid: t('coupons.codeHint') })}
      />
      <FigureField name="maxUses" label={t('coupons.maxUses')} />
      <Checkbox label={t('coupons.listed')} {...form.field('listed')} />
    </Dialog>
  );
}

export function BatchDialog({ coupon: { id }, onClose }: CodeDialogProps): ReactNode {
  const t = useT();
  const form = useCallForm(requestBatch, {
    defaultValues: { count: '' },
    toInput: ({ count }) => ({ id, count: parseWhole(count) }),
    onSuccess: useRequestSent(onClose),
  });
  return (
    <Dialog title={t('coupons.batch')} submitLabel={t('ask')} form={form} onClose={onClose}>
      <FigureField
        name="count"
        label={t('coupons.howMany')}
        hint={t('coupons.batchHint', { max: MAX_BATCH.toLocaleString('en') })}
      />
    </Dialog>
  );
}

export function CodesSheet({ coupon: { id, name }, onClose }: CodeDialogProps): ReactNode {
  const t = useT();
  const when = useWhen();
  return (
    <Sheet title={name[useLanguage()]} onClose={onClose}>
      <DataTable
        label={t('coupons.codes')}
        query={usePagedCall(listBatchCodes, { id })}
        empty={t('coupons.noCodes')}
        exportName={`coupon-${id}`}
        rowKey={({ code }) => code}
        columns={[
          { header: t('coupons.code'), text: ({ code }) => code },
          { header: t('coupons.made'), text: ({ madeAt }) => when(madeAt) },
          { header: t('coupons.taken'), text: ({ taken }) => t(taken ? 'yes' : 'no') },
        ]}
      />
    </Sheet>
  );
}
