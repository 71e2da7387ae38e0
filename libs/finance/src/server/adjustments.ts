import type { Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import {
  type Account,
  accountsView,
  accountText,
  BY_OPERATOR,
  isShut,
  lockAccounts,
  post,
  systemAccount,
} from '@krapao/ledger';
import {
  fullName,
  memberProfile,
  type MemberProfile,
  membersView,
  notifyMember,
} from '@krapao/member/server';
import { followInPromoLots, takeBankCardMoney } from '@krapao/payments/server';
import type { Localized } from '@krapao/protocol';
import { defineApproval, onApproval, requestApproval } from '@krapao/staff/server';
import { joinTexts } from '@krapao/texts';
import { formatHundredths } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { financeErrors, requestAdjustment } from '../contract';
import { accountNames, reasons } from './ledger-terms';
import { notice } from './notices';
import { t } from './texts';

interface Adjustment {
  accountId: number;
  direction: 'add' | 'take';
  amount: number;
}

const adjustment = defineApproval<Adjustment>({
  // Stored with each request and audit entry, so it keeps its prefix.
  kind: 'wallet.adjust',
  roles: ['finance'],
  errors: ['adjustment_overdraws', 'ledger_account_closed'],
});

/** By which the audit log knows the unit. */
const AMOUNT_KEYS: Record<Account['asset'], string> = {
  baht: 'amountSatang',
  points: 'amountHundredths',
  credit: 'creditHundredths',
};

const OPERATOR = { name: t('adjustmentByStaff') };

function changeOf({ direction, amount }: Adjustment, { asset }: Account): Localized {
  const figure = (direction === 'add' ? '+' : '-') + formatHundredths(amount);
  return t(`changes.${asset}`, { figure });
}

/** The owner is missing where the account is not a person's, as a corporate's pool is not. */
async function lockAdjustable(tx: Tx, order: Adjustment): Promise<[Account, MemberProfile | null]> {
  const [found] = await tx
    .select({ ownerId: accountsView.ownerId, member: memberProfile })
    .from(accountsView)
    .leftJoin(membersView, eq(membersView.id, accountsView.ownerId))
    .where(eq(accountsView.id, order.accountId));
  if (!found?.ownerId) throw financeErrors.refusal('ledger_account_closed');
  const [account] = await lockAccounts(tx, [order.accountId]);
  if (isShut(account)) throw financeErrors.refusal('ledger_account_closed');
  if (order.direction === 'take' && account.available < order.amount) {
    const available = formatHundredths(account.available);
    throw financeErrors.refusal('adjustment_overdraws', { available });
  }
  return [account, found.member];
}

async function adjust(tx: Tx, order: Adjustment): Promise<void> {
  const [account, member] = await lockAdjustable(tx, order);
  const operator = await systemAccount(tx, account.asset, accountNames.adjustments);
  const adds = order.direction === 'add';
  const [from, to] = adds ? [operator, account.id] : [account.id, operator];
  const { reference } = await post(tx, {
    reason: reasons.adjustment,
    details: adds ? { from: OPERATOR } : { to: OPERATOR },
    moves: [{ from, to, amount: order.amount }],
    clearance: BY_OPERATOR,
    despiteFreeze: true,
  });
  if (!adds) await takeBankCardMoney(tx, account.id, order.amount);
  await followInPromoLots(tx, account, adds ? order.amount : -order.amount);
  if (!member) return;
  const change = changeOf(order, account);
  await notifyMember(tx, member, notice(adds ? 'added' : 'taken', { change, reference }));
}

export function adjustmentCalls(keys: Keys): Handler[] {
  return [
    handle(requestAdjustment, ({ db, caller, input: { reason, ...data } }) =>
      db.transaction(async (tx) => {
        const [account, member] = await lockAdjustable(tx, data);
        const change = changeOf(data, account);
        const sign = data.direction === 'add' ? 1 : -1;
        const balances = [account.balance, account.balance + sign * data.amount]
          .map((one) => formatHundredths(one))
          .join(' → ');
        const owner = joinTexts([`${account.ownerId} (`, accountText(account.name), ')'], '');
        const whose = member ? joinTexts([fullName(member), owner], ' ') : owner;
        await requestApproval(tx, keys, caller, adjustment, {
          subject: member ? `member:${member.id}` : `account:${account.id}`,
          link: `/ledger?search=${account.ownerId}`,
          data,
          details: { [AMOUNT_KEYS[account.asset]]: sign * data.amount },
          reason,
          summary: t('approvals.adjust', { whose, change, balances }),
        });
        return {};
      }),
    ),
    onApproval(keys, adjustment, adjust),
  ];
}
