import { queryClient, request } from '@krapao/api-client';
import { useNextRoute } from '@krapao/frame';
import type { AppLink } from '@krapao/protocol';
import { Notice, SelectField, showToast, TextField, useNavigate } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import {
  checkPayoutAccount,
  listPayoutAccounts,
  parseHolderName,
  PREFIXES,
  savePayoutAccount,
  type AccountEntry,
  type OtpAnswer,
  type PayoutAccountView,
  type TypedBeneficiary,
} from '../../contract';
import { showRefusalAtField, Form } from '../forms/form';
import { PinThenOtp } from '../forms/pin-then-otp';
import { useT } from '../texts';
import { NumberFields } from './number-fields';

interface AccountFormProps {
  initial: TypedBeneficiary;
  edited?: PayoutAccountView;
}

export function AccountForm({ initial, edited }: AccountFormProps): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const next = useNextRoute();
  const form = useForm({ defaultValues: initial });
  const { register, handleSubmit, setError, formState } = form;
  const [checked, setChecked] = useState<AccountEntry>();

  async function check(fields: TypedBeneficiary): Promise<void> {
    const entry = { ...fields, accountId: edited?.accountId };
    await request(checkPayoutAccount, entry).then(
      () => setChecked(entry),
      showRefusalAtField(setError, { account_number_invalid: 'number', account_exists: 'number' }),
    );
  }

  async function save(entry: AccountEntry, answer: OtpAnswer): Promise<void> {
    const { accountId, status } = await request(savePayoutAccount, { ...entry, ...answer });
    // The next screen looks for this account in the list, and leaves if it is not there.
    await queryClient.refetchQueries({ queryKey: [listPayoutAccounts.path] });
    showToast(
      'success',
      t(status === 'approve' ? 'account.savedApproved' : 'account.savedPending'),
    );
    const detail: AppLink = `/bank_account_detail?id=${accountId}`;
    await navigate((status === 'approve' && next) || detail, { replace: true });
  }

  return (
    <>
      <Form action={t('account.save')} onSubmit={handleSubmit(check)}>
        <Notice tone="brand">{t(edited ? 'account.editRule' : 'account.rule')}</Notice>
        <NumberFields form={form} edited={edited} />
        <SelectField label={t('account.prefix')} {...register('prefix')}>
          {PREFIXES.map((prefix) => (
            <option key={prefix} value={prefix}>
              {t(`account.prefixes.${prefix}`)}
            </option>
          ))}
        </SelectField>
        {(['firstName', 'lastName'] as const).map((name) => (
          <TextField
            key={name}
            label={t(`account.${name}`)}
            autoComplete="off"
            error={formState.errors[name] && t('errors.account_name_invalid')}
            {...register(name, { validate: (typed) => parseHolderName(typed) !== null })}
          />
        ))}
      </Form>
      {checked && (
        <PinThenOtp
          purpose="payout_account"
          label={t('account.purpose')}
          onConfirm={(answer) => save(checked, answer)}
          onClose={() => setChecked(undefined)}
        />
      )}
    </>
  );
}
