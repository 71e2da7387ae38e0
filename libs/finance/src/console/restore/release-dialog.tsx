import { useCallForm } from '@krapao/form';
import type { CallOutput } from '@krapao/protocol';
import { RequestDialog, useRequestSent } from '@krapao/staff/console';
import { cleanTyped } from '@krapao/thai';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { requestRelease, type getRestoreHold } from '../../contract';
import { useT } from '../texts';

export type Hold = NonNullable<CallOutput<typeof getRestoreHold>['hold']>;

/** Alone, or as a document prints it: `INV2569-000123`. */
function parseSerial(typed: string, series: string): number {
  const digits = cleanTyped(typed).toUpperCase().replace(`${series}-`, '').replaceAll(',', '');
  return /^\d+$/.test(digits) ? Number(digits) : NaN;
}

export function ReleaseDialog({ hold, onClose }: { hold: Hold; onClose(): void }): ReactNode {
  const t = useT();
  const form = useCallForm(requestRelease, {
    // Empty, so that nobody accepts the backup's own numbers without looking.
    defaultValues: {
      lastNumbers: hold.lastNumbers.map(({ series }) => ({ series, last: '' })),
      reason: '',
    },
    toInput: ({ lastNumbers, reason }) => ({
      reason,
      lastNumbers: lastNumbers.map(({ series, last }) => ({
        series,
        last: parseSerial(last, series),
      })),
    }),
    onSuccess: useRequestSent(onClose),
  });
  return (
    <RequestDialog title={t('restore.release')} form={form} onClose={onClose}>
      {hold.lastNumbers.map(({ series, last }, index) => (
        <TextField
          key={series}
          label={t('restore.lastNumber', { series })}
          hint={t('restore.stored', { last })}
          autoComplete="off"
          {...form.field(`lastNumbers.${index}.last`, { invalid: t('restore.numberInvalid') })}
        />
      ))}
    </RequestDialog>
  );
}
