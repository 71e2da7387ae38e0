import { useCallForm } from '@krapao/form';
import { formatHundredths } from '@krapao/thai';
import type { ReactNode } from 'react';
import { setDefaultCap } from '../../contract/people';
import { FormSheet } from '../form-sheet';
import { useT } from '../texts';
import { CapField, parseCap } from './cap-field';

export function DefaultCapSheet({
  defaultCap,
  onClose,
}: {
  defaultCap: number;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const form = useCallForm(setDefaultCap, {
    defaultValues: { capHundredths: formatHundredths(defaultCap) },
    toInput: ({ capHundredths }) => ({ capHundredths: parseCap(capHundredths) }),
    onSuccess: onClose,
  });
  return (
    <FormSheet title={t('cap.default')} submitLabel={t('save')} form={form} onClose={onClose}>
      <CapField />
    </FormSheet>
  );
}
