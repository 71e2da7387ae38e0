import { useAction } from '@krapao/api-client';
import { Form, FormFailure, useCallForm } from '@krapao/form';
import { Button, SelectField, Sheet, showError, showToast, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { removeSavedBill, saveBill, SAVED_NAME_MAX_LENGTH, type SavedBill } from '../../contract';
import { useT } from '../texts';

const DAYS = Array.from({ length: 31 }, (_, index) => index + 1);

interface SaveSheetProps {
  bill: Pick<SavedBill, 'biller' | 'references'> & Partial<SavedBill>;
  onClose(): void;
}

/** Names a bill and sets its reminder, or changes or removes one that is saved. */
export function SaveSheet({ bill, onClose }: SaveSheetProps): ReactNode {
  const t = useT();
  const remove = useAction(removeSavedBill);
  const { biller, references, savedId } = bill;
  const form = useCallForm(saveBill, {
    defaultValues: { name: bill.name ?? '', remindDay: String(bill.remindDay ?? '') },
    toInput: ({ name, remindDay }) => ({
      billerId: biller.billerId,
      references,
      name,
      remindDay: Number(remindDay) || null,
    }),
    onSuccess() {
      showToast('success', t('saved.done'));
      onClose();
    },
  });
  return (
    <Sheet title={t(savedId ? 'saved.edit' : 'saved.save')} onClose={onClose}>
      <Form form={form}>
        <FormFailure form={form} />
        <TextField
          label={t('saved.name')}
          hint={t('saved.nameHint')}
          maxLength={SAVED_NAME_MAX_LENGTH}
          autoComplete="off"
          {...form.field('name', { required: true })}
        />
        <SelectField
          label={t('saved.reminder')}
          hint={t('saved.reminderHint')}
          {...form.field('remindDay')}
        >
          <option value="">{t('saved.noReminder')}</option>
          {DAYS.map((day) => (
            <option key={day} value={day}>
              {t('saved.remindsOn', { day })}
            </option>
          ))}
        </SelectField>
        <Button type="submit">{t('saved.submit')}</Button>
        {savedId && (
          <Button
            variant="plain"
            onClick={() => remove.mutateAsync({ savedId }).then(onClose, showError)}
          >
            {t('saved.remove')}
          </Button>
        )}
      </Form>
    </Sheet>
  );
}
