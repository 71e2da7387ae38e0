import type { Tx } from '@krapao/db';
import type { Localized } from '@krapao/protocol';
import { alertStaff } from '@krapao/staff/server';
import type { Charge, Provider } from '../schema';
import { t } from '../texts';

export function alertFinance(
  tx: Tx,
  kind: string,
  subject: string,
  text: Localized,
): Promise<void> {
  return alertStaff(tx, { kind: `payments.${kind}`, subject, text, roles: ['finance'] });
}

export const alertWrongCurrency = (tx: Tx, { paymentId, reference }: Charge): Promise<void> =>
  alertFinance(
    tx,
    'wrong-currency',
    `payment:${paymentId}`,
    t('alerts.wrongCurrency', { reference }),
  );

export const alertRefundedElsewhere = (tx: Tx, { paymentId, reference }: Charge): Promise<void> =>
  alertFinance(
    tx,
    'refunded-elsewhere',
    `payment:${paymentId}`,
    t('alerts.refundedElsewhere', { reference }),
  );

/** One subject for each provider, so that a flood of forgeries only counts up. */
export const alertBadCallback = (tx: Tx, provider: Provider): Promise<void> =>
  alertFinance(tx, 'bad-callback', `provider:${provider}`, t('alerts.badCallback'));

export const alertUnconfirmed = (tx: Tx, { paymentId, reference }: Charge): Promise<void> =>
  alertFinance(
    tx,
    'unconfirmed-callback',
    `payment:${paymentId}`,
    t('alerts.unconfirmed', { reference }),
  );
