import { queryClient, request } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import { useNextRoute } from '@krapao/frame';
import type { AppLink } from '@krapao/protocol';
import { parseCitizenId } from '@krapao/thai';
import { Notice, SelectField, showToast, TextField, useNavigate } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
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
import { ScreenForm } from '../forms/screen-form';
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
  const [checked, setChecked] = useState<AccountEntry>();
  const entryOf = (typed: TypedBeneficiary): AccountEntry => ({
    ...typed,
    accountId: edited?.accountId,
  });
  const form = useCallForm(checkPayoutAccount, {
    defaultValues: initial,
    keeps: ['type', 'bankCode', 'number', 'prefix', 'firstName', 'lastName'],
    withholds: ({ type, number }) =>
      type === 'citizen' || parseCitizenId(number) ? ['number'] : [],
    toInput: entryOf,
    refusals: { number: ['account_number_invalid', 'account_exists'] },
    keepsAfterSending: true,
    onSuccess: (_checked, typed) => setChecked(entryOf(typed)),
  });

  async function save(entry: AccountEntry, answer: OtpAnswer): Promise<void> {
    const { accountId, status } = await request(savePayoutAccount, { ...entry, ...answer });
    form.forgetKept();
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
      <ScreenForm action={t('account.save')} form={form}>
        <Notice tone="brand">{t(edited ? 'account.editRule' : 'account.rule')}</Notice>
        <NumberFields edited={edited} />
        <SelectField label={t('account.prefix')} {...form.field('prefix')}>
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
            {...form.field(name, {
              check: (typed) => parseHolderName(typed) === null && t('errors.account_name_invalid'),
            })}
          />
        ))}
      </ScreenForm>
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
