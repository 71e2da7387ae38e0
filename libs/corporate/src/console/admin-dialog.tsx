import { useAction } from '@krapao/api-client';
import { Dialog, useTellIfAsked } from '@krapao/staff/console';
import { parseMobile } from '@krapao/thai';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { nameAdmin, type Licence } from '../contract';
import { useT } from './texts';

export function AdminDialog({
  licence,
  onClose,
}: {
  licence: Licence;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const appoint = useAction(nameAdmin);
  const tellIfAsked = useTellIfAsked();
  const { register, handleSubmit, formState } = useForm({ defaultValues: { mobile: '' } });
  const submit = handleSubmit(async ({ mobile }) => {
    tellIfAsked(await appoint.mutateAsync({ corpId: licence.corpId, mobile }));
    onClose();
  });
  return (
    <Dialog title={licence.name} submitLabel={t('makeAdmin')} onSubmit={submit} onClose={onClose}>
      <TextField
        type="tel"
        label={t('mobile')}
        hint={t('mobileHint')}
        error={formState.errors.mobile && t('mobileInvalid')}
        {...register('mobile', { validate: (text) => parseMobile(text) !== null })}
      />
    </Dialog>
  );
}
