import { Dialog } from '@krapao/staff/console';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useT } from './texts';

interface NoteDialogProps {
  title: string;
  label: string;
  onSave(note: string): Promise<unknown>;
  onClose(): void;
}

export function NoteDialog({ title, label, onSave, onClose }: NoteDialogProps): ReactNode {
  const t = useT();
  const { register, handleSubmit, formState } = useForm<{ note: string }>();
  return (
    <Dialog
      title={title}
      submitLabel={t('confirm')}
      onSubmit={handleSubmit(({ note }) => onSave(note).then(onClose))}
      onClose={onClose}
    >
      <TextField
        label={label}
        maxLength={200}
        error={formState.errors.note && t('required')}
        {...register('note', { validate: (note) => note.trim() !== '' })}
      />
    </Dialog>
  );
}
