import { useSurroundingForm } from '@krapao/form';
import { TextAreaField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { REASON_MAX_LENGTH } from '../contract/staff';
import { useT } from './texts';

export function ReasonField({ at }: { at: string }): ReactNode {
  const t = useT();
  const form = useSurroundingForm<{ reason: string }>();
  return (
    <TextAreaField
      label={t('reason')}
      hint={t('ownerSees')}
      maxLength={REASON_MAX_LENGTH}
      {...form.field('reason', { at, required: t('reasonRequired') })}
    />
  );
}
