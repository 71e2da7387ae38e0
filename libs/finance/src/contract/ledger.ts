import { cursor, defineCall, instant, pageOf, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { asset, readByFinance, words } from './fields';

export const accountId = z.int().check(z.positive(), z.maximum(2 ** 31 - 1));

export const listLedgerAccounts = defineCall({
  ...readByFinance,
  path: 'wallet/staff/ledgerAccounts',
  summary: 'The accounts of a member id, card number or journal reference; else the operator’s',
  input: z.object({ search: text(64) }),
  output: z.array(
    z.object({
      id: z.int(),
      ownerId: z.nullable(z.string()),
      asset: asset,
      name: z.string(),
      nameText: words,
      status: z.enum(['open', 'frozen', 'retired', 'closed']),
      balance: z.int(),
      held: z.int(),
    }),
  ),
  follows: ['money'],
});

export const listLedgerEntries = defineCall({
  ...readByFinance,
  path: 'wallet/staff/ledgerEntries',
  summary: 'The entries of one account, or of a search, newest first',
  input: z.object({ search: text(64), accountId: z.optional(accountId), cursor }),
  output: pageOf(
    z.object({
      id: z.int(),
      at: instant,
      reference: z.string(),
      reason: z.string(),
      reasonText: words,
      source: z.nullable(z.string()),
      asset: asset,
      account: z.string(),
      accountText: words,
      otherAccount: z.string(),
      otherAccountText: words,
      amount: z.int(),
      balanceAfter: z.nullable(z.int()),
    }),
  ),
  follows: ['money'],
});
