import type { CallForm } from '@krapao/form';
import { showToast, TextAreaField } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { Path } from 'react-hook-form';
import { REQUEST_REASON_MAX_LENGTH } from '../../contract';
import { useT } from '../texts';
import { Dialog } from './dialog';

interface RequestDialogProps<Fields extends { reason: string }> {
  title: string;
  /** Its `onSuccess` comes from `useRequestSent`. */
  form: CallForm<Fields>;
  onClose(): void;
  children: ReactNode;
}

/** Says that a request now waits for a second person, and closes its dialog. */
export function useRequestSent(onClose: () => void): () => void {
  const t = useT();
  return () => {
    showToast('info', t('approvals.asked'));
    onClose();
  };
}

/** A form, with its reason, that a second person has to approve. */
export function RequestDialog<Fields extends { reason: string }>(
  props: RequestDialogProps<Fields>,
): ReactNode {
  const { title, form, onClose, children } = props;
  const t = useT();

  return (
    <Dialog title={title} submitLabel={t('kit.request.send')} form={form} onClose={onClose}>
      {children}
      <TextAreaField
        label={t('kit.request.reason')}
        hint={t('kit.request.reasonHint')}
        maxLength={REQUEST_REASON_MAX_LENGTH}
        {...form.field('reason' as Path<Fields>, { required: t('kit.request.reasonRequired') })}
      />
    </Dialog>
  );
}
