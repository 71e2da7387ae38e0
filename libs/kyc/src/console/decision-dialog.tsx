import { Box, Grid } from '@chakra-ui/react';
import { request } from '@krapao/api-client';
import { Dialog } from '@krapao/staff/console';
import { Checkbox, ChoiceField, Notice, showToast, TextAreaField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { fieldsOf, isAsked, REASON_MAX_LENGTH, type Field } from '../contract';
import { decideCase, RISKS, type Action, type CaseView, type Risk } from '../contract/review';
import { useT } from './texts';

interface Values {
  reason: string;
  risk: Risk;
  fields: Field[];
  reasons: Record<Field, string>;
}

export function DecisionDialog({
  action,
  view,
  onClose,
}: {
  action: Action;
  view: CaseView;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const {
    register,
    handleSubmit,
    control,
    formState: { errors },
  } = useForm<Values>({
    defaultValues: { reason: '', risk: view.risk ?? 'low', fields: [] },
    shouldUnregister: true,
  });
  const chosen = useWatch({ control, name: 'fields' }) || [];
  const given = { validate: (typed: string) => typed.trim() !== '' || t('dialog.reasonRequired') };

  const submit = handleSubmit(async ({ reason, risk, fields, reasons }) => {
    const decision =
      action === 'sendBack'
        ? { action, corrections: fields.map((field) => ({ field, reason: reasons[field] })) }
        : { action, reason, risk };
    await request(decideCase, { memberId: view.memberId, revision: view.revision, decision });
    showToast('success', t('dialog.done'));
    onClose();
  });

  return (
    <Dialog
      title={t(`actions.${action}.name`)}
      submitLabel={t('dialog.confirm')}
      danger={action === 'terminate'}
      onSubmit={submit}
      onClose={onClose}
    >
      <Box color="muted">{t(`actions.${action}.effect`)}</Box>
      {(action === 'approve' || action === 'changeRisk') && (
        <ChoiceField
          label={t('dialog.risk')}
          options={RISKS.map((value) => ({ value, label: t(`risks.${value}`) }))}
          {...register('risk')}
        />
      )}
      {action === 'sendBack' && (
        <Grid templateColumns="1fr 1fr" columnGap={3} textStyle="small">
          {fieldsOf(view.kind)
            .filter((field) => isAsked(field, view.form))
            .map((field) => (
              <Checkbox
                key={field}
                label={t(`fields.${field}`)}
                value={field}
                {...register('fields', { required: true })}
              />
            ))}
        </Grid>
      )}
      <Notice tone="danger">{errors.fields && t('dialog.fieldsRequired')}</Notice>
      {chosen.map((field) => (
        <TextField
          key={field}
          label={t('dialog.reasonFor', { field: t(`fields.${field}`) })}
          error={errors.reasons?.[field]?.message}
          maxLength={REASON_MAX_LENGTH}
          {...register(`reasons.${field}`, given)}
        />
      ))}
      {action !== 'approve' && action !== 'sendBack' && (
        <TextAreaField
          label={t('dialog.reason')}
          hint={t('dialog.memberSees')}
          error={errors.reason?.message}
          maxLength={REASON_MAX_LENGTH}
          {...register('reason', given)}
        />
      )}
    </Dialog>
  );
}
