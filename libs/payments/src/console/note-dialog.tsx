import { useCallForm } from '@krapao/form';
import type { Call, CallInput, CallOutput } from '@krapao/protocol';
import { Dialog } from '@krapao/staff/console';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from './texts';

interface NoteDialogProps<C extends Call> {
  title: string;
  label: string;
  call: C;
  /** Where the call takes the note. */
  at: keyof CallInput<C> & string;
  toInput(note: string): CallInput<C>;
  onSaved?(output: CallOutput<C>): void;
  onClose(): void;
}

export function NoteDialog<C extends Call>(props: NoteDialogProps<C>): ReactNode {
  const { title, label, call, at, toInput, onSaved, onClose } = props;
  const t = useT();
  const form = useCallForm<Call, { note: string }>(call, {
    defaultValues: { note: '' },
    toInput: ({ note }) => toInput(note),
    onSuccess(output) {
      onSaved?.(output as CallOutput<C>);
      onClose();
    },
  });
  return (
    <Dialog title={title} submitLabel={t('confirm')} form={form} onClose={onClose}>
      <TextField label={label} maxLength={200} {...form.field('note', { at })} />
    </Dialog>
  );
}
