import { useCallForm } from '@krapao/form';
import { parseMobile } from '@krapao/thai';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { invite } from '../../contract/people';
import { FormSheet } from '../form-sheet';
import { useT } from '../texts';
import { RoleField } from './role-field';
import { CapField, parseCap } from './cap-field';

export function InviteSheet({
  defaultCap,
  onClose,
}: {
  defaultCap: number;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const form = useCallForm(invite, {
    defaultValues: { mobile: '', corpRole: 'user', capHundredths: '' },
    toInput: ({ mobile, corpRole, capHundredths }) => ({
      mobile: parseMobile(mobile),
      corpRole,
      capHundredths: parseCap(capHundredths),
    }),
    refusals: { mobile: ['already_colleague'] },
    onSuccess: onClose,
  });

  return (
    <FormSheet
      title={t('invite.byMobile')}
      submitLabel={t('invite.send')}
      form={form}
      onClose={onClose}
    >
      <TextField
        type="tel"
        label={t('invite.mobile')}
        hint={t('invite.mobileHint')}
        autoComplete="off"
        {...form.field('mobile', { invalid: t('invite.mobileInvalid') })}
      />
      <RoleField />
      <CapField defaultCap={defaultCap} />
    </FormSheet>
  );
}
