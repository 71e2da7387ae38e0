import { onlyRow, type Tx } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import { randomCode, type Keys } from '@krapao/keys';
import type { CallOutput, ParsedInput } from '@krapao/protocol';
import { readSettings } from '@krapao/settings';
import {
  defineApproval,
  DONE,
  recordAudit,
  requestApproval,
  spendBudget,
} from '@krapao/staff/server';
import { formatBaht, formatHundredths } from '@krapao/thai';
import { CODE_LENGTH, type issueBatch } from '../../contract';
import { batches, codes } from '../schema';
import { creditSettings } from '../settings';
import { t } from '../texts';
import { CODE_PURPOSE } from './free-months';

type Terms = ParsedInput<typeof issueBatch>;

export const batchIssue = defineApproval<Terms>({ kind: 'pro-codes.issue', roles: ['finance'] });

export async function issueCodes(tx: Tx, keys: Keys, terms: Terms): Promise<number> {
  const row = { ...terms, createdAt: tx.now() };
  const { id: batchId } = onlyRow(await tx.insert(batches).values(row).returning());
  const fresh = Array.from({ length: terms.count }, () => randomCode(CODE_LENGTH));
  await tx.insert(codes).values(
    fresh.map((code) => ({
      batchId,
      hash: keys.hash(CODE_PURPOSE, code),
      encrypted: keys.encrypt(CODE_PURPOSE, code),
    })),
  );
  return batchId;
}

export async function proposeBatch(
  tx: Tx,
  keys: Keys,
  caller: StaffCaller,
  terms: Terms,
): Promise<CallOutput<typeof issueBatch>> {
  const { name, count, months } = terms;
  const { proPrice, proCredit, satangPerCredit } = await readSettings(tx, creditSettings);
  const monthSatang = Math.max(proPrice, Math.ceil((proCredit * satangPerCredit) / 100));
  const worthSatang = count * months * monthSatang;

  if (await spendBudget(tx, caller, worthSatang)) {
    const batchId = await issueCodes(tx, keys, terms);
    const subject = `batch:${batchId}`;
    await recordAudit(tx, caller, { action: batchIssue.kind, subject, details: terms });
    return { ...DONE, batchId };
  }
  const credit = formatHundredths(count * months * proCredit);
  const worth = formatBaht(worthSatang);
  const asked = await requestApproval(tx, keys, caller, batchIssue, {
    subject: `batch:${name}`,
    data: terms,
    details: terms,
    link: '/pro-codes',
    summary: t('approvals.issueCodes', { name, count, months, credit, worth }),
  });
  return { ...asked, batchId: null };
}
