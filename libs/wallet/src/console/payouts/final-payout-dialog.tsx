import { Box, Flex } from '@chakra-ui/react';
import { useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import type { CallOutput } from '@krapao/protocol';
import { formatBaht } from '@krapao/thai';
import { SelectField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import {
  BANKS,
  parseAccountNumber,
  parseHolderFirstName,
  parseHolderName,
  type AccountType,
} from '../../contract';
import { requestFinalPayout, type listTerminatedBalances } from '../../contract/staff';
import { RequestDialog, useRequestSent } from '@krapao/staff/console';
import { useT } from '../texts';

export type TerminatedRow = CallOutput<typeof listTerminatedBalances>[number];

const PROMPTPAY = ['citizen', 'mobile'] as const;

/** `where` is a kind of PromptPay, or a bank's code. */
const typeOf = (where: string): AccountType => PROMPTPAY.find((type) => type === where) ?? 'bank';

export function FinalPayoutDialog({
  row,
  onClose,
}: {
  row: TerminatedRow;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const form = useCallForm(requestFinalPayout, {
    defaultValues: { where: 'citizen', number: '', firstName: '', lastName: '', reason: '' },
    toInput: ({ where, number, firstName, lastName, reason }) => ({
      memberId: row.memberId,
      type: typeOf(where),
      bankCode: where in BANKS ? where : undefined,
      number: parseAccountNumber(typeOf(where), number),
      prefix: 'other',
      firstName: parseHolderFirstName(firstName),
      lastName: parseHolderName(lastName),
      reason,
    }),
    refusals: { number: ['account_number_invalid'] },
    onSuccess: useRequestSent(onClose),
  });
  return (
    <RequestDialog
      title={t('final.pay')}
      form={form}

      onClose={onClose}
    >
      <Box textStyle="strong">
        {row.memberName[language]} · {formatBaht(row.availableSatang)}
      </Box>
      <SelectField label={t('account')} {...form.field('where')}>
        {PROMPTPAY.map((type) => (
          <option key={type} value={type}>
            {t(`types.${type}`)}
          </option>
        ))}
        {Object.entries(BANKS).map(([code, { name }]) => (
          <option key={code} value={code}>
            {name[language]}
          </option>
        ))}
      </SelectField>
      <TextField
        label={t('final.number')}
        autoComplete="off"
        {...form.field('number', { invalid: t('final.numberInvalid') })}
      />
      <Flex gap={3}>
        {(['firstName', 'lastName'] as const).map((name) => (
          <TextField
            key={name}
            label={t(`final.${name}`)}
            autoComplete="off"
            {...form.field(name, { invalid: t('final.nameInvalid') })}
          />
        ))}
      </Flex>
    </RequestDialog>
  );
}
