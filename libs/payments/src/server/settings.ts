import { defineSetting } from '@krapao/settings';

export const timeoutMinutes = defineSetting({
  key: 'payments.timeoutMinutes',
  kind: 'count',
  label: { th: 'เวลารอชำระเงิน (นาที)', en: 'Time allowed for a payment (minutes)' },
  initial: 15,
});
