import { Box } from '@chakra-ui/react';
import { useCallForm } from '@krapao/form';
import { STAFF_ROLES } from '@krapao/protocol';
import { Checkbox, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { editStaff, inviteStaff, type StaffAccount } from '../../contract';
import { Dialog } from '../kit/dialog';
import { useTellIfAsked } from '../kit/use-tell-if-asked';
import { useT } from '../texts';

interface AccountDialogProps {
  /** Left out to add one. */
  account?: StaffAccount;
  onInvited(invitation: string): void;
  onClose(): void;
}

export function AccountDialog({ account, onInvited, onClose }: AccountDialogProps): ReactNode {
  const t = useT();

  const tellIfAsked = useTellIfAsked();
  const form = useCallForm(account ? editStaff : inviteStaff, {
    edits: account,
    defaultValues: {
      username: account?.username ?? '',
      name: account?.name ?? '',
      roles: account?.roles ?? [],
    },
    toInput: (values) => ({ ...values, staffId: account?.id }),
    refusals: { username: ['username_taken'] },
    onSuccess(outcome) {
      if ('invitation' in outcome) onInvited(outcome.invitation);
      else tellIfAsked(outcome);
      onClose();
    },
  });
  const { error: noRoles, ...roles } = form.field('roles');

  return (
    <Dialog
      title={account ? account.username : t('accounts.add')}
      submitLabel={t(account ? 'save' : 'accounts.invite')}
      form={form}
      onClose={onClose}
    >
      <TextField label={t('accounts.name')} maxLength={200} {...form.field('name')} />
      {!account && (
        <TextField
          label={t('login.username')}
          autoComplete="off"
          hint={t('accounts.usernameRule')}
          {...form.field('username', { invalid: t('accounts.usernameRule') })}
        />
      )}
      <fieldset>
        <Box as="legend" textStyle="strong">
          {t('accounts.roles')}
        </Box>
        {STAFF_ROLES.map((role) => (
          <Checkbox key={role} label={t(`roles.${role}`)} value={role} {...roles} />
        ))}
        {noRoles && (
          <Box role="alert" textStyle="small" color="danger">
            {t('accounts.rolesRule')}
          </Box>
        )}
      </fieldset>
    </Dialog>
  );
}
