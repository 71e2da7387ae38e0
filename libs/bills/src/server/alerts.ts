import type { Tx } from '@krapao/db';
import { alertStaff } from '@krapao/staff/server';
import type { TextValues } from '@krapao/texts';
import { t } from './texts';

type Problem =
  'stuck' | 'refused' | 'contradicted' | 'lowBalance' | 'difference' | 'unreachable' | 'catalogue';

/** A repeat for the same subject counts up until finance acknowledges it. */
export function alertFinance(
  tx: Tx,
  problem: Problem,
  subject: string,
  values?: TextValues,
): Promise<void> {
  return alertStaff(tx, {
    kind: `bills.${problem}`,
    subject,
    text: t(`alerts.${problem}`, values),
    roles: ['finance'],
  });
}
