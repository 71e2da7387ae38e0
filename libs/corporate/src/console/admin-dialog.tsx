import { useCallForm } from '@krapao/form';
import { Dialog, useTellIfAsked } from '@krapao/staff/console';
import { parseMobile } from '@krapao/thai';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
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

  const tellIfAsked = useTellIfAsked();
  const form = useCallForm(nameAdmin, {
    defaultValues: { mobile: '' },
    toInput: ({ mobile }) => ({ corpId: licence.corpId, mobile: parseMobile(mobile) }),
    refusals: { mobile: ['no_such_member', 'joined_elsewhere'] },
    onSuccess(outcome) {
      tellIfAsked(outcome);
      onClose();
    },
  });
  return (
    <Dialog title={licence.name} submitLabel={t('makeAdmin')} form={form} onClose={onClose}>
      <TextField
        type="tel"
        label={t('mobile')}
        hint={t('mobileHint')}
        {...form.field('mobile', { invalid: t('mobileInvalid') })}
      />
    </Dialog>
  );
}
