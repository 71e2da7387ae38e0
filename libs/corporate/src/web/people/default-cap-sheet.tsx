import { useAction } from '@krapao/api-client';
import type { ReactNode } from 'react';
import { setDefaultCap } from '../../contract/people';
import { FormSheet } from '../form-sheet';
import { useT } from '../texts';
import { useCapField } from './use-cap-field';

export function DefaultCapSheet({
  defaultCap,
  onClose,
}: {
  defaultCap: number;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const action = useAction(setDefaultCap);
  const cap = useCapField(defaultCap);
  function onSubmit(): void {
    const capHundredths = cap.read();
    if (typeof capHundredths === 'number') action.mutate({ capHundredths }, { onSuccess: onClose });
  }
  return (
    <FormSheet
      title={t('cap.default')}
      submitLabel={t('save')}
      action={action}
      onSubmit={onSubmit}
      onClose={onClose}
    >
      {cap.field}
    </FormSheet>
  );
}
