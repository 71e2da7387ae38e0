import { request } from '@krapao/api-client';
import { Form, useCallForm } from '@krapao/form';
import { PinSheet, showToast, TextField, useNavigate } from '@krapao/ui';
import { lineAccessToken } from '@krapao/line';
import { useState, type ReactNode } from 'react';
import { accountErrors, deleteAccount, DELETION_WORD } from '../../contract';
import { leaveSession } from '../leave-session';
import { useT } from '../texts';

export const DELETE_FORM = 'delete-form';

export function DeleteForm({ onBlocked }: { onBlocked(): unknown }): ReactNode {
  const t = useT();
  const navigate = useNavigate();

  const [asking, setAsking] = useState(false);
  const [failure, setFailure] = useState<unknown>();

  const form = useCallForm(deleteAccount, {
    defaultValues: { confirmation: '' },
    toInput: (values) => values,
    later: ['pinCode'],
    send() {
      setFailure(undefined);
      setAsking(true);
    },
  });

  async function remove(pinCode: string): Promise<void> {
    setFailure(undefined);
    try {
      await request(deleteAccount, {
        ...form.getValues(),
        pinCode,
        lineAccessToken: lineAccessToken() ?? undefined,
      });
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
      <Form id={DELETE_FORM} form={form}>
        <TextField
          label={t('deletion.confirm')}
          lang="en"
          autoCapitalize="characters"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          maxLength={50}
          {...form.field('confirmation', {
            check: (text) => text.trim() !== DELETION_WORD && t('errors.deletion_not_confirmed'),
          })}
        />
      </Form>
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
