import { Box } from '@chakra-ui/react';
import { useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import type { CallOutput } from '@krapao/protocol';
import { RequestDialog, useRequestSent } from '@krapao/staff/console';
import { formatHundredths, parseAmount } from '@krapao/thai';
import { ChoiceField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { requestAdjustment, type listLedgerAccounts } from '../../contract';
import { useT } from '../texts';

export type LedgerAccount = CallOutput<typeof listLedgerAccounts>[number];

const DIRECTIONS = ['add', 'take'] as const;

export function AdjustDialog({
  account,
  onClose,
}: {
  account: LedgerAccount;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const form = useCallForm(requestAdjustment, {
    defaultValues: { direction: 'add' as (typeof DIRECTIONS)[number], amount: '', reason: '' },
    toInput: (values) => ({ ...values, accountId: account.id, amount: parseAmount(values.amount) }),
    refusals: { amount: ['adjustment_overdraws'] },
    onSuccess: useRequestSent(onClose),
  });
  return (
    <RequestDialog
      title={t('ledger.adjust')}
      form={form}

      onClose={onClose}
    >
      <Box textStyle="strong">
        {account.ownerId} · {account.nameText[language]} · {formatHundredths(account.balance)}{' '}
        {t(`ledger.assets.${account.asset}`)}
      </Box>
      <ChoiceField
        label={t('ledger.direction')}
        options={DIRECTIONS.map((value) => ({ value, label: t(`ledger.${value}`) }))}
        {...form.field('direction')}
      />
      <TextField
        label={t('amount')}
        inputMode="decimal"
        autoComplete="off"
        {...form.field('amount', { invalid: t('ledger.amountInvalid') })}
      />
    </RequestDialog>
  );
}
