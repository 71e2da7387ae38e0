import { Box, Grid } from '@chakra-ui/react';
import { useCallForm } from '@krapao/form';
import { Dialog } from '@krapao/staff/console';
import { Checkbox, ChoiceField, Notice, showToast, TextAreaField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { fieldsOf, isAsked, REASON_MAX_LENGTH, type Field } from '../contract';
import { decideCase, RISKS, type Action, type CaseView, type Risk } from '../contract/review';
import { useT } from './texts';

interface Values {
  reason: string;
  risk: Risk;
  fields: Field[];
  reasons: Partial<Record<Field, string>>;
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
  const defaultValues: Values = { reason: '', risk: view.risk ?? 'low', fields: [], reasons: {} };
  const form = useCallForm(decideCase, {
    defaultValues,
    under: 'decision',
    toInput: ({ reason, risk, fields, reasons }) => ({
      memberId: view.memberId,
      revision: view.revision,
      decision:
        action === 'sendBack'
          ? { action, corrections: fields.map((field) => ({ field, reason: reasons[field] })) }
          : { action, reason, risk },
    }),
    onSuccess() {
      showToast('success', t('dialog.done'));
      onClose();
    },
  });
  const chosen = form.watch('fields');

  return (
    <Dialog
      title={t(`actions.${action}.name`)}
      submitLabel={t('dialog.confirm')}
      danger={action === 'terminate'}
      form={form}
      onClose={onClose}
    >
      <Box color="muted">{t(`actions.${action}.effect`)}</Box>
      {(action === 'approve' || action === 'changeRisk') && (
        <ChoiceField
          label={t('dialog.risk')}
          options={RISKS.map((value) => ({ value, label: t(`risks.${value}`) }))}
          {...form.field('risk')}
        />
      )}
      {action === 'sendBack' && (
        <Grid
          templateColumns="repeat(auto-fill, minmax(min(11rem, 100%), 1fr))"
          columnGap={3}
          textStyle="small"
        >
          {fieldsOf(view.kind)
            .filter((field) => isAsked(field, view.form))
            .map((field) => (
              <Checkbox
                key={field}
                label={t(`fields.${field}`)}
                value={field}
                {...form.field('fields', { required: t('dialog.fieldsRequired') })}
                error={undefined}
              />
            ))}
        </Grid>
      )}
      <Notice tone="danger">{form.formState.errors.fields?.message}</Notice>
      {chosen.map((field, index) => (
        <TextField
          key={field}
          label={t('dialog.reasonFor', { field: t(`fields.${field}`) })}
          maxLength={REASON_MAX_LENGTH}
          {...form.field(`reasons.${field}`, {
            at: `corrections.${index}`,
            required: t('dialog.reasonRequired'),
          })}
        />
      ))}
      {action !== 'approve' && action !== 'sendBack' && (
        <TextAreaField
          label={t('dialog.reason')}
          hint={t('dialog.memberSees')}
          maxLength={REASON_MAX_LENGTH}
          {...form.field('reason', { required: t('dialog.reasonRequired') })}
        />
      )}
    </Dialog>
  );
}
