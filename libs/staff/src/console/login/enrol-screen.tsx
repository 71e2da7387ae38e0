import { Form, FormFailure, useCallForm } from '@krapao/form';
import { Button, TextField } from '@krapao/ui';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { readInvitation } from '../../contract';
import { useT } from '../texts';
import { EnrolForm } from './enrol-form';
import { Gate } from './gate';

/** The invitation is in the fragment, which a browser never sends, so that no log holds it. */
export function EnrolScreen(): ReactNode {
  const t = useT();
  const invitation = useLocation().hash.slice(1);
  const [read, setRead] = useState<ComponentProps<typeof EnrolForm>>();
  const form = useCallForm(readInvitation, {
    defaultValues: { approvalCode: '' },
    toInput: ({ approvalCode }) => ({ invitation, approvalCode }),
    onSuccess: (invited, { approvalCode }) =>
      setRead({ invited, halves: { invitation, approvalCode } }),
  });

  return (
    <Gate title={t('enrol.title')}>
      {read ? (
        <EnrolForm {...read} />
      ) : (
        <Form form={form}>
          <TextField
            label={t('enrol.approvalCode')}
            hint={t('enrol.approvalCodeHint')}
            autoComplete="off"
            maxLength={40}
            {...form.field('approvalCode')}
          />
          <FormFailure form={form} />
          <Button type="submit" disabled={form.isSending}>
            {t('table.next')}
          </Button>
        </Form>
      )}
    </Gate>
  );
}
