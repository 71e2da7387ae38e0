import { Box } from '@chakra-ui/react';
import { refreshAfter } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import type { Call } from '@krapao/protocol';
import { useLanguage } from '@krapao/i18n';
import { Dialog } from '@krapao/staff/console';
import { showToast, TextAreaField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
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
  call: Call;
  status?: 'locked' | 'terminated';
}

const DEEDS: Record<Action, Deed> = {
  lock: { kind: 'restricts', call: restrictMember, status: 'locked' },
  terminate: { kind: 'restricts', call: restrictMember, status: 'terminated' },
  unlock: { kind: 'frees', call: unlockMember },
  changeMobile: { kind: 'asks', call: requestMobileChange },
  clearPassword: { kind: 'asks', call: requestPasswordClearing },
  releaseLine: { kind: 'asks', call: requestLineRelease },
  releaseIdentity: { kind: 'asks', call: requestIdentityRelease },
  liftCoolingOff: { kind: 'asks', call: requestCoolingOffLift },
  reopen: { kind: 'asks', call: requestReopening },
};

interface ActionDialogProps {
  action: Action;
  member: MemberDetails;
  onClose(): void;
}

export function ActionDialog({ action, member, onClose }: ActionDialogProps): ReactNode {
  const t = useT();
  const { kind, call, status } = DEEDS[action];
  const form = useCallForm(call, {
    defaultValues: { reason: '', internalReason: '', mobile: '' },
    toInput: ({ reason, internalReason, mobile }) => ({
      internalReason,
      memberId: member.id,
      status,
      reason,
      mobile: parseMobileOf(member.nationality, mobile),
    }),
    refusals: { mobile: ['mobile_invalid', 'mobile_taken'] },
    onSuccess() {
      showToast('success', t(kind === 'asks' ? 'dialog.asked' : 'dialog.done'));
      onClose();
    },
    // A colleague may have got there first.
    onFailure: () => refreshAfter(call),
  });

  return (
    <Dialog
      title={t(`actions.${action}.name`)}
      submitLabel={t(kind === 'asks' ? 'dialog.ask' : `actions.${action}.name`)}
      danger={kind === 'restricts'}
      form={form}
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
          {...form.field('mobile', { invalid: t('errors.mobile_invalid') })}
        />
      )}
      <TextAreaField
        label={t('dialog.reason')}
        hint={t(kind === 'restricts' ? 'dialog.memberSees' : 'dialog.howChecked')}
        {...form.field('reason', { invalid: t('dialog.reasonRule', { max: REASON_MAX_LENGTH }) })}
      />
      {kind === 'restricts' && (
        <TextAreaField
          label={t('dialog.internal')}
          hint={t('dialog.internalHint')}
          {...form.field('internalReason')}
        />
      )}
    </Dialog>
  );
}
