import { showToast, TextAreaField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useFormState, type Path, type UseFormReturn } from 'react-hook-form';
import { REQUEST_REASON_MAX_LENGTH } from '../../contract';
import { useT } from '../texts';
import { Dialog } from './dialog';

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
    showToast('success', t('kit.request.sent'));
    onClose();
  });
  return (
    <Dialog title={title} submitLabel={t('kit.request.send')} onSubmit={submit} onClose={onClose}>
      {children}
      <TextAreaField
        label={t('kit.request.reason')}
        hint={t('kit.request.reasonHint')}
        maxLength={REQUEST_REASON_MAX_LENGTH}
        error={errors.reason && t('kit.request.reasonRequired')}
        {...form.register('reason' as Path<Fields>, {
          validate: (typed) => String(typed).trim() !== '',
        })}
      />
    </Dialog>
  );
}
