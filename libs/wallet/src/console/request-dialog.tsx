import { Dialog } from '@krapao/staff/console';
import { showToast, TextAreaField } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { Path, UseFormReturn } from 'react-hook-form';
import { useFormState } from 'react-hook-form';
import { REASON_MAX_LENGTH } from '../contract/staff';
import { useT } from './texts';

interface RequestDialogProps<Fields extends { reason: string }> {
  title: string;
  form: UseFormReturn<Fields>;
  send(fields: Fields): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** A form, with its reason, that a second person has to approve. */
export function RequestDialog<Fields extends { reason: string }>(
  props: RequestDialogProps<Fields>,
): ReactNode {
  const { title, form, send, onClose, children } = props;
  const t = useT();
  const { errors } = useFormState({ control: form.control });
  const submit = form.handleSubmit(async (fields) => {
    await send(fields);
    showToast('success', t('request.sent'));
    onClose();
  });
  return (
    <Dialog title={title} submitLabel={t('request.send')} onSubmit={submit} onClose={onClose}>
      {children}
      <TextAreaField
        label={t('reason')}
        hint={t('request.reasonHint')}
        maxLength={REASON_MAX_LENGTH}
        error={errors.reason && t('reasonRequired')}
        {...form.register('reason' as Path<Fields>, {
          validate: (typed) => String(typed).trim() !== '',
        })}
      />
    </Dialog>
  );
}
