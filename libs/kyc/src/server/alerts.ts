import type { Alert } from '@krapao/staff/server';
import { t } from './texts';

export const comparisonFailed = (failure: string): Alert => ({
  kind: 'kyc.comparison-failed',
  subject: 'service:rekognition',
  roles: ['kyc'],
  text: t('alerts.comparisonFailed', { failure }),
});

export const casesOverdue = (count: number): Alert => ({
  kind: 'kyc.overdue',
  subject: 'queue:kyc',
  roles: ['kyc'],
  text: t('alerts.overdue', { count }),
});
