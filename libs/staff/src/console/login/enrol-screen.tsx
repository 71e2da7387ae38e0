import { Stack } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { useErrorText } from '@krapao/i18n';
import { Button, Notice, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useLocation } from 'react-router-dom';
import { readInvitation } from '../../contract';
import { useT } from '../texts';
import { EnrolForm } from './enrol-form';
import { Gate } from './gate';

/** The invitation is in the fragment, which a browser never sends, so that no log holds it. */
export function EnrolScreen(): ReactNode {
  const t = useT();
  const invitation = useLocation().hash.slice(1);
  const read = useAction(readInvitation);
  const refusalText = useErrorText(read.error);
  const { register, handleSubmit } = useForm({ defaultValues: { approvalCode: '' } });

  return (
    <Gate title={t('enrol.title')}>
      {read.data && read.variables ? (
        <EnrolForm halves={read.variables} invited={read.data} />
      ) : (
        <Stack
          as="form"
          gap={4}
          onSubmit={handleSubmit(({ approvalCode }) => read.mutate({ invitation, approvalCode }))}
        >
          <TextField
            label={t('enrol.approvalCode')}
            hint={t('enrol.approvalCodeHint')}
            autoComplete="off"
            maxLength={40}
            {...register('approvalCode')}
          />
          <Notice tone="danger">{refusalText}</Notice>
          <Button type="submit" disabled={read.isPending}>
            {t('table.next')}
          </Button>
        </Stack>
      )}
    </Gate>
  );
}
