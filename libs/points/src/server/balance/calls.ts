import type { Queryable } from '@krapao/db';
import { handle, handleOnce, type Handler, PHONE_PAGE } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { readAccount } from '@krapao/ledger';
import { requireMember, verifyPin } from '@krapao/member/server';
import { readPromo } from '@krapao/payments/server';
import { readSetting } from '@krapao/settings';
import { type Balance, getBalance, giveUpPoints } from '../../contract';
import { listPromoEntries } from '../../contract/balance';
import { findAccount, readSatangPerPoint, walletOf } from '../accounts';
import { reasons } from '../ledger-terms';
import { pointsSettings } from '../settings';
import { dailyCapacity, movedToday } from '../transfer/daily-limit';
import { giveUp } from './give-up';
import { readPromoEntries } from './promo-entries';

async function readBalance(db: Queryable, memberId: string): Promise<Balance> {
  const member = await requireMember(db, memberId);
  const wallet = await readAccount(db, await walletOf(db, memberId));
  const old = await findAccount(db, memberId, 'old');
  const promo = await readPromo(db, memberId);
  return {
    walletId: `BP${memberId}`,
    status: wallet.status === 'open' && member.status === 'active' ? 'Active' : 'Inactive',
    availableHundredths: wallet.available,
    ledgerHundredths: wallet.balance,
    promoHundredths: promo.hundredths,
    promoExpiring: promo.expiring,
    satangPerPoint: await readSatangPerPoint(db),
    daily: await dailyCapacity(db, member, wallet.id),
    old: {
      left: old?.balance ?? 0,
      usableToday: old ? await movedToday(db, wallet.id, reasons.old_points) : 0,
      perDay: await readSetting(db, pointsSettings.oldPerDay),
    },
  };
}

export function balanceCalls(keys: Keys): Handler[] {
  return [
    handle(getBalance, ({ db, caller }) => readBalance(db, caller.memberId)),
    handle(listPromoEntries, ({ db, caller, input }) =>
      readPromoEntries(db, caller.memberId, { ...input, limit: PHONE_PAGE }),
    ),
    handleOnce(giveUpPoints, {
      prepare: ({ db, caller, input }) => verifyPin(db, keys, caller.memberId, input.pinCode),
      async commit(tx, { caller, input }) {
        await giveUp(tx, caller.memberId, input.amountHundredths);
        return {};
      },
    }),
  ];
}
