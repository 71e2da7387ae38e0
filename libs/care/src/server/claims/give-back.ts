import type { Tx } from '@krapao/db';
import {
  BY_OPERATOR,
  type Move,
  type Party,
  post,
  readAccount,
  systemAccount,
} from '@krapao/ledger';
import { notifyMember } from '@krapao/member/server';
import { passOnBankCardMoney } from '@krapao/payments/server';
import { careConsoleErrors } from '../../contract';
import { numberOf, subjectOf } from '../cases/rows';
import type { Case } from '../cases/schema';
import { accountNames, reasons } from '../ledger-terms';
import { amountText, notice } from '../notices';
import { t } from '../texts';
import { byHolder } from './holds';
import type { CaseHold, Claim } from './schema';
import { worthOfAll } from './worth';

type Part = Pick<CaseHold, 'memberId' | 'accountId' | 'asset' | 'amount' | 'worth'>;

const partyOf = (found: Case): Party => ({ name: t('party', { number: numberOf(found) }) });

/** Pays a scam's reporter from locked accounts. Baht that was their points becomes points again. */
export async function payReporter(
  tx: Tx,
  found: Case,
  claim: Claim,
  parts: readonly Part[],
): Promise<void> {
  if (parts.length === 0) return;
  const to = claim.payerAccountId;
  if ((await readAccount(tx, to)).status === 'closed')
    throw careConsoleErrors.refusal('cannot_return');
  // Or a stolen card, a staged scam and its return would end that money's waiting period.
  for (const { accountId: from, asset, amount: satang } of byHolder(parts))
    if (asset === 'baht')
      await passOnBankCardMoney(tx, { from, satang, to: claim.asset === 'baht' ? to : undefined });
  const moves: Move[] = [];
  for (const { accountId: from, asset, amount, worth } of parts) {
    if (asset === claim.asset) {
      moves.push({ from, to, amount });
      continue;
    }
    moves.push({
      from,
      to: await systemAccount(tx, asset, accountNames['points-redeemed']),
      amount,
    });
    moves.push({
      from: await systemAccount(tx, claim.asset, accountNames['points-redeemed']),
      to,
      amount: worth,
    });
  }
  await post(tx, {
    reason: reasons.recall,
    undoes: found.transactionId ?? undefined,
    source: subjectOf(found),
    details: { from: partyOf(found), to: partyOf(found) },
    moves,
    clearance: BY_OPERATOR,
    despiteFreeze: true,
  });
  const amount = amountText(claim.asset, worthOfAll(parts));
  await notifyMember(
    tx,
    found.memberId,
    notice('moneyReturned', { number: numberOf(found), amount }),
  );
}

/** Between a store's owner and the operator, who advances what a forced refund lacks. Negative repays it. */
export async function advance(
  tx: Tx,
  found: Case,
  { accountId, asset }: Claim,
  amount: number,
): Promise<void> {
  const debts = await systemAccount(tx, asset, accountNames['dispute-debts']);
  if (amount < 0) await passOnBankCardMoney(tx, { from: accountId, satang: -amount });
  await post(tx, {
    reason: reasons.dispute_advance,
    source: subjectOf(found),
    details: amount > 0 ? { from: partyOf(found) } : { to: partyOf(found) },
    moves: [
      amount > 0
        ? { from: debts, to: accountId, amount }
        : { from: accountId, to: debts, amount: -amount },
    ],
    clearance: BY_OPERATOR,
    despiteFreeze: true,
  });
}

/** Takes later money for a case that two people have already upheld. */
export async function collect(tx: Tx, found: Case, claim: Claim, part: Part): Promise<void> {
  await (found.kind === 'scam'
    ? payReporter(tx, found, claim, [part])
    : advance(tx, found, claim, -part.amount));
  await notifyMember(
    tx,
    part.memberId,
    notice('holdTaken', { number: numberOf(found), amount: amountText(part.asset, part.amount) }),
  );
}
