import type { Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import {
  accountsView,
  BY_OPERATOR,
  lockAccounts,
  setAccountStatus,
  type Account,
} from '@krapao/ledger';
import { memberErrors } from '@krapao/member/contract';
import {
  fullName,
  isTerminated,
  lockMember,
  memberProfile,
  membersView,
} from '@krapao/member/server';
import type { Language } from '@krapao/protocol';
import { defineApproval, onApproval, requestApproval } from '@krapao/staff/server';
import { localize } from '@krapao/texts';
import { formatBaht, maskNumber } from '@krapao/thai';
import { and, eq, gt, or, sql } from 'drizzle-orm';
import { institutionOf } from '../../contract';
import {
  walletConsoleErrors,
  listTerminatedBalances,
  requestFinalPayout,
} from '../../contract/staff';
import { findCard, type HeldCard } from '../card/find-card';
import { requireFunds } from '../card/require-funds';
import { parseBeneficiary, sealBeneficiary, type Beneficiary } from '../payout-account/beneficiary';
import { cards } from '../schema';
import { t } from '../texts';
import { requireGateway } from './calls';
import { startPayout } from './follow-payout';
import type { PayoutGateway } from './gateway';
import { openPayout } from './open-payout';

const finalPayout = defineApproval<{ memberId: string; amount: number; to: Beneficiary }>({
  kind: 'wallet.final-payout',
  roles: ['finance'],
  errors: [...requestFinalPayout.errors, 'payout_unavailable'],
});

async function lockTerminated(tx: Tx, memberId: string): Promise<[HeldCard, Account]> {
  const card = await findCard(tx, memberId);
  if (!card) throw walletConsoleErrors.refusal('changed_meanwhile');
  const [funds] = await lockAccounts(tx, [card.accountId]);
  const holder = await lockMember(tx, memberId);
  if (!isTerminated(holder) || funds.available === 0) {
    throw walletConsoleErrors.refusal('changed_meanwhile');
  }
  if (holder.outflowBlocks.includes('debt')) throw memberErrors.refusal('debt_outstanding');
  // Their own freeze does not matter here, but a bank's right to take its money back does.
  await requireFunds(tx, { ...funds, status: 'open' }, { amount: funds.available, fee: 0 });
  return [{ ...card, holder }, funds];
}

/** A terminated member cannot withdraw, so finance enters the account and a second person checks it. */
export function finalPayoutCalls(keys: Keys, gateway: PayoutGateway): Handler[] {
  return [
    handle(listTerminatedBalances, async ({ db }) => {
      const rows = await db
        .select({ member: memberProfile, balance: accountsView.balance, held: accountsView.held })
        .from(cards)
        .innerJoin(membersView, eq(membersView.id, cards.memberId))
        .innerJoin(accountsView, eq(accountsView.id, cards.accountId))
        .where(
          and(
            or(
              eq(membersView.status, 'terminated'),
              sql`${membersView.outflowBlocks} ? 'identity'`,
            ),
            gt(accountsView.balance, accountsView.held),
          ),
        )
        .orderBy(membersView.id);
      return rows.map(({ member, balance, held }) => ({
        memberId: member.id,
        memberName: fullName(member),
        availableSatang: balance - held,
      }));
    }),

    handle(requestFinalPayout, ({ db, caller, input: { memberId, reason, ...typed } }) =>
      db.transaction(async (tx) => {
        const to = parseBeneficiary(typed);
        const [{ holder }, { available: amount }] = await lockTerminated(tx, memberId);
        // A citizen id is shown only where the view is audited.
        const number = to.type === 'citizen' ? maskNumber(to.number) : to.number;
        const route = (language: Language): string =>
          `${formatBaht(amount)}: ${fullName(holder)[language]} (${memberId}) → ${to.firstName} ${to.lastName}, ${institutionOf(to.bankCode)[language]} ${number}`;
        await requestApproval(tx, keys, caller, finalPayout, {
          subject: `member:${memberId}`,
          link: `/ledger?search=${memberId}`,
          reason,
          // The request is encrypted whole. A value sealed inside it would miss a key rotation.
          data: { memberId, amount, to },
          details: { amountSatang: amount },
          summary: t('approvals.finalPayout', { route: localize(route) }),
        });
        return {};
      }),
    ),

    onApproval(keys, finalPayout, async (tx, { memberId, amount, to }) => {
      requireGateway(gateway, to.type);
      const [card, funds] = await lockTerminated(tx, memberId);
      if (funds.available !== amount) throw walletConsoleErrors.refusal('changed_meanwhile');
      // The member's own freeze, which they can no longer lift, must not trap the money.
      await setAccountStatus(tx, funds.id, 'open');
      const terms = { amount, beneficiary: sealBeneficiary(keys, to), fee: 0, closing: true };
      const { id } = await openPayout(tx, keys, card, terms, BY_OPERATOR);
      await setAccountStatus(tx, funds.id, funds.status);
      await startPayout(tx, id);
    }),
  ];
}
