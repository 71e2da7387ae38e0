import { Box } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import type { CallOutput } from '@krapao/protocol';
import { RequestDialog } from '@krapao/staff/console';
import { formatHundredths, parseAmount } from '@krapao/thai';
import { ChoiceField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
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
  const ask = useAction(requestAdjustment);
  const form = useForm({
    defaultValues: { direction: 'add' as (typeof DIRECTIONS)[number], amount: '', reason: '' },
  });
  return (
    <RequestDialog
      title={t('ledger.adjust')}
      form={form}
      send={({ amount, ...fields }) =>
        ask.mutateAsync({ ...fields, accountId: account.id, amount: parseAmount(amount) ?? 0 })
      }
      onClose={onClose}
    >
      <Box textStyle="strong">
        {account.ownerId} · {account.nameText[language]} · {formatHundredths(account.balance)}{' '}
        {t(`ledger.assets.${account.asset}`)}
      </Box>
      <ChoiceField
        label={t('ledger.direction')}
        options={DIRECTIONS.map((value) => ({ value, label: t(`ledger.${value}`) }))}
        {...form.register('direction')}
      />
      <TextField
        label={t('amount')}
        inputMode="decimal"
        autoComplete="off"
        error={form.formState.errors.amount && t('ledger.amountInvalid')}
        {...form.register('amount', { validate: (typed) => parseAmount(typed) !== null })}
      />
    </RequestDialog>
  );
}
