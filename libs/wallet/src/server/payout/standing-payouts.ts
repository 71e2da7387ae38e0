import type { Queryable, Tx } from '@krapao/db';
import type { Platform } from '@krapao/http';
import type { Localized } from '@krapao/protocol';
import { readSettings } from '@krapao/settings';
import { beneficiaryParty, openBeneficiary } from '../payout-account/beneficiary';
import { accountsOf } from '../payout-account/read-accounts';
import { walletSettings } from '../settings';
import { twoC2pPayouts } from './2c2p-payouts';
import { startPayout } from './follow-payout';
import { openWithdrawal } from './open-payout';

interface StandingPayouts {
  /** The accounts that can be paid now, and the terms of a withdrawal. */
  read(
    db: Queryable,
    memberId: string,
  ): Promise<{
    accounts: { id: string; name: Localized; number: string }[];
    minimumSatang: number;
    feeSatang: number;
  }>;
  /** Withdraws from the card, and gives the reference. */
  send(
    tx: Tx,
    order: { memberId: string; accountId: string; amountSatang: number; agreed: boolean },
  ): Promise<string>;
}

/** The port by which `pos` sends a store's takings on to its owner's bank. */
export function standingPayouts(platform: Platform): StandingPayouts {
  const { keys } = platform;
  const gateway = twoC2pPayouts(platform);
  return {
    async read(db, memberId) {
      const { withdrawalMinimum, withdrawalFee } = await readSettings(db, walletSettings);
      const accounts = (await accountsOf(db, memberId)).flatMap((account) => {
        const { id, status, basis, usableFrom } = account;
        const to = openBeneficiary(keys, account.beneficiary);
        const isUsable = status === 'approve' && basis && !(usableFrom && usableFrom > db.now());
        return isUsable && gateway.paysTo(to.type) ? { id, ...beneficiaryParty(to) } : [];
      });
      return { accounts, minimumSatang: withdrawalMinimum, feeSatang: withdrawalFee };
    },
    async send(tx, order) {
      const { id } = await openWithdrawal(tx, keys, order);
      await startPayout(tx, id);
      return id;
    },
  };
}
