import { useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { Dialog } from '@krapao/staff/console';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { BalanceRow } from '../../contract';
import { setAccountCode } from '../../contract/books';
import { useT } from '../texts';

export function CodeDialog({ row, onClose }: { row: BalanceRow; onClose(): void }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const form = useCallForm(setAccountCode, {
    defaultValues: { code: row.code },
    toInput: ({ code }) => ({ asset: row.asset, account: row.account, code }),
    onSuccess: onClose,
  });
  return (
    <Dialog title={row.name[language]} submitLabel={t('save')} form={form} onClose={onClose}>
      <TextField
        label={t('books.code')}
        hint={t('books.codeHint')}
        maxLength={30}
        autoComplete="off"
        {...form.field('code')}
      />
    </Dialog>
  );
}
