import { Box } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { STAFF_ROLES } from '@krapao/protocol';
import { Checkbox, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { editStaff, inviteStaff, parseUsername, type StaffAccount } from '../../contract';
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
  const invite = useAction(inviteStaff);
  const edit = useAction(editStaff);
  const tellIfAsked = useTellIfAsked();
  const { register, handleSubmit, formState } = useForm<
    Pick<StaffAccount, 'username' | 'name' | 'roles'>
  >({ defaultValues: account ?? { username: '', name: '', roles: [] } });
  const { errors } = formState;

  const submit = handleSubmit(async ({ username, name, roles }) => {
    if (account) tellIfAsked(await edit.mutateAsync({ staffId: account.id, name, roles }));
    else onInvited((await invite.mutateAsync({ username, name, roles })).invitation);
    onClose();
  });

  return (
    <Dialog
      title={account ? account.username : t('accounts.add')}
      submitLabel={t(account ? 'save' : 'accounts.invite')}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField
        label={t('accounts.name')}
        maxLength={200}
        error={errors.name && t('required')}
        {...register('name', { validate: (name) => name.trim() !== '' })}
      />
      {!account && (
        <TextField
          label={t('login.username')}
          autoComplete="off"
          hint={t('accounts.usernameRule')}
          error={errors.username && t('accounts.usernameRule')}
          {...register('username', { validate: (typed) => parseUsername(typed) !== null })}
        />
      )}
      <fieldset>
        <Box as="legend" textStyle="strong">
          {t('accounts.roles')}
        </Box>
        {STAFF_ROLES.map((role) => (
          <Checkbox
            key={role}
            label={t(`roles.${role}`)}
            value={role}
            {...register('roles', { required: true })}
          />
        ))}
        {errors.roles && (
          <Box role="alert" textStyle="small" color="danger">
            {t('accounts.rolesRule')}
          </Box>
        )}
      </fieldset>
    </Dialog>
  );
}
