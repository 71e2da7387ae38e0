import { Box } from '@chakra-ui/react';
import { refresh, request } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { Dialog } from '@krapao/staff/console';
import { showToast, TextAreaField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import {
  parseMobileOf,
  REASON_MAX_LENGTH,
  requestCoolingOffLift,
  requestIdentityRelease,
  requestLineRelease,
  requestMobileChange,
  requestPasswordClearing,
  requestReopening,
  restrictMember,
  unlockMember,
  viewMember,
  type MemberDetails,
} from '../contract/support';
import { useT } from './texts';

export type Action =
  | 'lock'
  | 'unlock'
  | 'terminate'
  | 'changeMobile'
  | 'clearPassword'
  | 'releaseLine'
  | 'releaseIdentity'
  | 'liftCoolingOff'
  | 'reopen';

interface Deed {
  /** `restricts`: the member sees the reason. `asks`: it waits for a second person. */
  kind: 'restricts' | 'frees' | 'asks';
  send(input: { memberId: string; reason: string; mobile: string }): Promise<unknown>;
}

const DEEDS: Record<Action, Deed> = {
  lock: {
    kind: 'restricts',
    send: (input) => request(restrictMember, { ...input, status: 'locked' }),
  },
  terminate: {
    kind: 'restricts',
    send: (input) => request(restrictMember, { ...input, status: 'terminated' }),
  },
  unlock: { kind: 'frees', send: (input) => request(unlockMember, input) },
  changeMobile: { kind: 'asks', send: (input) => request(requestMobileChange, input) },
  clearPassword: { kind: 'asks', send: (input) => request(requestPasswordClearing, input) },
  releaseLine: { kind: 'asks', send: (input) => request(requestLineRelease, input) },
  releaseIdentity: { kind: 'asks', send: (input) => request(requestIdentityRelease, input) },
  liftCoolingOff: { kind: 'asks', send: (input) => request(requestCoolingOffLift, input) },
  reopen: { kind: 'asks', send: (input) => request(requestReopening, input) },
};

interface ActionDialogProps {
  action: Action;
  member: MemberDetails;
  onClose(): void;
}

export function ActionDialog({ action, member, onClose }: ActionDialogProps): ReactNode {
  const t = useT();
  const { kind, send } = DEEDS[action];
  const { register, handleSubmit, formState } = useForm({
    defaultValues: { reason: '', mobile: '' },
  });
  const { errors } = formState;

  const submit = handleSubmit(async (values) => {
    // Also after a refusal, which may mean that a colleague got there first.
    await send({ memberId: member.id, ...values }).finally(() => refresh(viewMember));
    showToast('success', t(kind === 'asks' ? 'dialog.asked' : 'dialog.done'));
    onClose();
  });

  return (
    <Dialog
      title={t(`actions.${action}.name`)}
      submitLabel={t(kind === 'asks' ? 'dialog.ask' : `actions.${action}.name`)}
      danger={kind === 'restricts'}
      onSubmit={submit}
      onClose={onClose}
    >
      <div>
        <Box textStyle="strong">
          {member.name[useLanguage()]} · {member.id}
        </Box>
        <Box color="muted">{t(`actions.${action}.effect`)}</Box>
      </div>
      {action === 'changeMobile' && (
        <TextField
          label={t('dialog.mobile')}
          type="tel"
          autoComplete="off"
          error={errors.mobile && t('errors.mobile_invalid')}
          {...register('mobile', {
            validate: (typed) => parseMobileOf(member.nationality, typed) !== null,
          })}
        />
      )}
      <TextAreaField
        label={t('dialog.reason')}
        hint={t(kind === 'restricts' ? 'dialog.memberSees' : 'dialog.howChecked')}
        error={errors.reason && t('dialog.reasonRule', { max: REASON_MAX_LENGTH })}
        {...register('reason', {
          maxLength: REASON_MAX_LENGTH,
          validate: (reason) => reason.trim() !== '',
        })}
      />
    </Dialog>
  );
}
