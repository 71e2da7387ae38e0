import { Box, Flex } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import type { CallOutput } from '@krapao/protocol';
import { formatBaht } from '@krapao/thai';
import { SelectField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { BANKS, parseAccountNumber, parseHolderName, type AccountType } from '../../contract';
import { requestFinalPayout, type listTerminatedBalances } from '../../contract/staff';
import { RequestDialog } from '@krapao/staff/console';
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
  const ask = useAction(requestFinalPayout);
  const form = useForm({
    defaultValues: { where: 'citizen', number: '', firstName: '', lastName: '', reason: '' },
  });
  const { register, formState } = form;
  return (
    <RequestDialog
      title={t('final.pay')}
      form={form}
      send={({ where, ...fields }) =>
        ask.mutateAsync({
          ...fields,
          memberId: row.memberId,
          prefix: 'other',
          type: typeOf(where),
          bankCode: where in BANKS ? where : undefined,
        })
      }
      onClose={onClose}
    >
      <Box textStyle="strong">
        {row.memberName[language]} · {formatBaht(row.availableSatang)}
      </Box>
      <SelectField label={t('account')} {...register('where')}>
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
        error={formState.errors.number && t('final.numberInvalid')}
        {...register('number', {
          validate: (typed, { where }) => parseAccountNumber(typeOf(where), typed) !== null,
        })}
      />
      <Flex gap={3}>
        {(['firstName', 'lastName'] as const).map((name) => (
          <TextField
            key={name}
            label={t(`final.${name}`)}
            autoComplete="off"
            error={formState.errors[name] && t('final.nameInvalid')}
            {...register(name, { validate: (typed) => parseHolderName(typed) !== null })}
          />
        ))}
      </Flex>
    </RequestDialog>
  );
}
