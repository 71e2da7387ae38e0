import { request } from '@krapao/api-client';
import { Form, FormFailure, useCallForm } from '@krapao/form';
import { parseAnyMobile } from '@krapao/member/contract';
import { Button, SelectField, Sheet, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { inviteStaff, STORE_ROLES, type StoreRole } from '../../contract/team';
import { useT } from '../texts';
import { usePinStep } from '../use-pin-step';

export function InviteSheet({ storeId, onClose }: { storeId: string; onClose(): void }): ReactNode {
  const t = useT();
  const pin = usePinStep(t('team.inviteTitle'));
  const form = useCallForm(inviteStaff, {
    defaultValues: { mobile: '', role: 'cashier' as StoreRole },
    toInput: ({ mobile, role }) => ({ storeId, mobile: parseAnyMobile(mobile), role }),
    later: ['pinCode'],
    refusals: { mobile: ['not_a_member', 'already_staff', 'mobile_invalid'] },
    async send(input) {
      if (await pin.ask((pinCode) => request(inviteStaff, { ...input, pinCode }))) onClose();
    },
  });
  return (
    <>
      <Sheet title={t('team.inviteTitle')} onClose={onClose}>
        <Form form={form} gap={3}>
          <TextField
            label={t('team.mobile')}
            type="tel"
            autoComplete="off"
            {...form.field('mobile', { invalid: t('errors.mobile_invalid') })}
          />
          <SelectField label={t('team.role')} hint={t('team.roleHint')} {...form.field('role')}>
            {STORE_ROLES.map((role) => (
              <option key={role} value={role}>
                {t(`roles.${role}`)}
              </option>
            ))}
          </SelectField>
          <FormFailure form={form} />
          <Button type="submit" disabled={form.isSending}>
            {t('team.send')}
          </Button>
        </Form>
      </Sheet>
      {pin.sheet}
    </>
  );
}
