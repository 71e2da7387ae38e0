import { defineCall, hundredths, nothing } from '@krapao/protocol';
import { requestReason } from '@krapao/staff/contract';
import * as z from 'zod/mini';
import { accountId } from './ledger';

export const requestAdjustment = defineCall({
  path: 'wallet/staff/adjust',
  summary: 'Asks a second person to add to, or take from, a member’s account of any asset',
  access: 'staff',
  roles: ['finance'],
  secondPerson: ['wallet.adjust'],
  input: z.object({
    accountId,
    direction: z.enum(['add', 'take']),
    amount: hundredths,
    reason: requestReason,
  }),
  output: nothing,
  errors: ['adjustment_overdraws', 'ledger_account_closed', 'approval_pending'],
  makesStale: [],
});
