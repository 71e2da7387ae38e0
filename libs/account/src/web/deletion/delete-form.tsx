import { request } from '@krapao/api-client';
import { PinSheet, showToast, TextField, useNavigate } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { accountErrors, deleteAccount, DELETION_WORD } from '../../contract';
import { leaveSession } from '../leave-session';
import { useT } from '../texts';

export const DELETE_FORM = 'delete-form';

export function DeleteForm({ onBlocked }: { onBlocked(): unknown }): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const { register, handleSubmit, getValues, formState } = useForm<{ confirmation: string }>();
  const [asking, setAsking] = useState(false);
  const [failure, setFailure] = useState<unknown>();

  function ask(): void {
    setFailure(undefined);
    setAsking(true);
  }

  // Not `useAction`, which would read the screen again under a session that is gone.
  async function remove(pinCode: string): Promise<void> {
    setFailure(undefined);
    try {
      await request(deleteAccount, { ...getValues(), pinCode });
    } catch (error) {
      setFailure(error);
      if (accountErrors.is(error, 'deletion_blocked')) onBlocked();
      return;
    }
    showToast('success', t('deletion.done'));
    leaveSession(navigate, '/');
  }

  return (
    <>
      <form id={DELETE_FORM} onSubmit={handleSubmit(ask)} noValidate>
        <TextField
          label={t('deletion.confirm')}
          lang="en"
          autoCapitalize="characters"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          maxLength={50}
          error={formState.errors.confirmation?.message}
          {...register('confirmation', {
            validate: (text) => text.trim() === DELETION_WORD || t('errors.deletion_not_confirmed'),
          })}
        />
      </form>
      {asking && (
        <PinSheet
          purpose={t('deletion.purpose')}
          error={failure}
          onPin={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
