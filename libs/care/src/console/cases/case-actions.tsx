import { Flex } from '@chakra-ui/react';
import { request } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import {
  Dialog,
  RequestDialog,
  SmallButton,
  useHasRole,
  useMe,
  useRequestSent,
} from '@krapao/staff/console';
import { ChoiceField, showError, TextAreaField, TextField } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { isActive } from '../../contract';
import {
  acceptCase,
  type CaseFile,
  closeCase,
  extendHolds,
  OUTCOMES,
  requestForcedRefund,
  requestReturn,
  takeCase,
} from '../../contract/desk';
import { useT } from '../texts';

interface DialogProps {
  found: CaseFile;
  onClose(): void;
}

function ExtendDialog({ found: { caseId }, onClose }: DialogProps): ReactNode {
  const t = useT();
  const form = useCallForm(extendHolds, {
    defaultValues: { policeReference: '' },
    toInput: (typed) => ({ caseId, ...typed }),
    onSuccess: onClose,
  });
  return (
    <Dialog
      title={t('actions.extend')}
      submitLabel={t('actions.extend')}
      form={form}
      onClose={onClose}
    >
      <TextField
        label={t('case.policeReference')}
        hint={t('case.extendHint')}
        {...form.field('policeReference', { required: true })}
      />
    </Dialog>
  );
}

function GiveBackDialog({ found: { caseId, kind }, onClose }: DialogProps): ReactNode {
  const t = useT();
  const isScam = kind === 'scam';
  const form = useCallForm(isScam ? requestReturn : requestForcedRefund, {
    defaultValues: { reason: '' },
    toInput: ({ reason }) => ({ caseId, reason }),
    onSuccess: useRequestSent(onClose),
  });
  return (
    <RequestDialog
      title={t(isScam ? 'actions.return' : 'actions.refund')}
      form={form}
      onClose={onClose}
    >
      <p>{t(isScam ? 'case.returnEffect' : 'case.refundEffect')}</p>
    </RequestDialog>
  );
}

function CloseDialog({ found: { caseId, kind }, onClose }: DialogProps): ReactNode {
  const t = useT();
  const isSuspicion = kind === 'rule' || kind === 'screening';
  const outcomes = OUTCOMES.filter((outcome) => outcome !== (isSuspicion ? 'closed' : 'upheld'));
  const form = useCallForm(closeCase, {
    defaultValues: { outcome: outcomes[0] ?? 'closed', text: '' },
    toInput: (typed) => ({ caseId, ...typed }),
    onSuccess: onClose,
  });
  const labelOf = (outcome: (typeof OUTCOMES)[number]): string =>
    t(`outcomes.${isSuspicion && outcome === 'rejected' ? 'cleared' : outcome}`);
  return (
    <Dialog
      title={t('actions.close')}
      submitLabel={t('actions.close')}
      form={form}
      onClose={onClose}
    >
      <ChoiceField
        stacked
        label={t('case.outcome')}
        options={outcomes.map((value) => ({ value, label: labelOf(value) }))}
        {...form.field('outcome')}
      />
      <TextAreaField
        label={t('case.why')}
        hint={t(isSuspicion ? 'case.noteHint' : 'case.reporterReads')}
        {...form.field('text', { required: true })}
      />
    </Dialog>
  );
}

const DIALOGS = {
  extend: ExtendDialog,
  return: GiveBackDialog,
  refund: GiveBackDialog,
  close: CloseDialog,
};

export function CaseActions({ found }: { found: CaseFile }): ReactNode {
  const t = useT();
  const me = useMe();
  const isRisk = useHasRole('risk');
  const mayReturn = useHasRole('risk', 'finance');
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  if (!isActive(found)) return null;

  const { caseId, kind, status } = found;
  const isOpenScam = kind === 'scam' && status === 'open';
  const offered: (keyof typeof DIALOGS | false)[] = [
    isOpenScam && 'extend',
    isOpenScam && mayReturn && 'return',
    kind === 'dispute' && status === 'open' && 'refund',
    (kind !== 'scam' || isRisk) && 'close',
  ];
  const OpenDialog = open && DIALOGS[open];
  return (
    <Flex gap={2} wrap="wrap">
      {found.owner !== me.name && (
        <SmallButton onClick={() => request(takeCase, { caseId }).catch(showError)}>
          {t('actions.take')}
        </SmallButton>
      )}
      {found.claim && !found.isReviewed && (
        <SmallButton onClick={() => request(acceptCase, { caseId }).catch(showError)}>
          {t(status === 'waiting' ? 'actions.acceptAndHold' : 'actions.accept')}
        </SmallButton>
      )}
      {offered.map(
        (action) =>
          action && (
            <SmallButton key={action} onClick={() => setOpen(action)}>
              {t(`actions.${action}`)}
            </SmallButton>
          ),
      )}
      {OpenDialog && <OpenDialog found={found} onClose={() => setOpen(undefined)} />}
    </Flex>
  );
}
