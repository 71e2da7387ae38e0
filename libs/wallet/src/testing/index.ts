import type { Tx } from '@krapao/db';
import type { Engine } from '@krapao/db/testing';
import type { Env, ServerModule } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { post, readAccount, systemAccount } from '@krapao/ledger';
import { testAccount, testReason } from '@krapao/ledger/testing';
import type { Overrides, TestMember } from '@krapao/member/testing';
import { bootWithPayments, type Payer, type PaymentsTestServer } from '@krapao/payments/testing';
import { eq } from 'drizzle-orm';
import type { AccountEntry } from '../contract';
import { cardSource, walletModule } from '../server';
import { issueCard } from '../server/card/issue-card';
import { saveAccount } from '../server/payout-account/save-account';
import { payoutAccounts } from '../server/schema';
import { walletStandIns } from '../server/stand-in';

export { issueCard };

const ownMobile = (number: string): AccountEntry => ({
  type: 'mobile',
  number,
  prefix: 'miss',
  firstName: 'Test',
  lastName: 'Member',
});

/** A PromptPay account that finance approved long ago, unless `overrides` say otherwise. Gives its id. */
export async function addApprovedAccount(
  tx: Tx,
  keys: Keys,
  { id, mobile }: { id: string; mobile: string },
  overrides?: Partial<AccountEntry>,
): Promise<string> {
  const account = await saveAccount(tx, keys, id, { ...ownMobile(mobile), ...overrides });
  await tx
    .update(payoutAccounts)
    .set({ status: 'approve', basis: 'finance' })
    .where(eq(payoutAccounts.id, account.id));
  return account.id;
}

interface Holder extends Payer {
  cardNo: string;
  accountId: number;
  balance(): Promise<number>;
}

interface WalletServer extends PaymentsTestServer {
  addHolder(satang?: number, overrides?: Overrides, points?: number): Promise<Holder>;
  /** One that can be paid to. */
  addAccount(member: TestMember, overrides?: Partial<AccountEntry>): Promise<string>;
  /** As its holder saves it, with no review. */
  enterAccount(member: TestMember, overrides?: Partial<AccountEntry>): Promise<string>;
  /** Drives the payout stand-in. */
  bank(control: 'mode' | 'decide', body: object): Promise<void>;
}

export async function bootWallet(
  engine?: Engine,
  env?: Env,
  beside: ServerModule[] = [],
): Promise<WalletServer> {
  const server = await bootWithPayments({
    engine,
    env,
    card: cardSource,
    standIns: walletStandIns,
    modules: (platform, payments) => [walletModule(platform, payments), ...beside],
  });
  return {
    ...server,
    async addHolder(amount = 0, overrides = {}, points) {
      const member = await server.addPayer({ points }, overrides);
      const { cardNo, accountId } = await server.db.transaction(async (tx) => {
        const card = await issueCard(tx, member.id);
        const from = await systemAccount(tx, 'baht', testAccount('sandbox-funds'));
        if (amount > 0)
          await post(tx, {
            reason: testReason('top_up'),
            moves: [{ from, to: card.accountId, amount }],
          });
        return card;
      });
      const balance = async (): Promise<number> =>
        (await readAccount(server.db, accountId)).available;
      return { ...member, cardNo, accountId, balance };
    },
    addAccount: (member, overrides) =>
      server.db.transaction((tx) => addApprovedAccount(tx, server.keys, member, overrides)),
    async enterAccount({ id, mobile }, overrides) {
      const entry = { ...ownMobile(mobile), ...overrides };
      return (await server.db.transaction((tx) => saveAccount(tx, server.keys, id, entry))).id;
    },
    async bank(control, body) {
      const response = await fetch(`${server.url}/sandbox/payouts/${control}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
      });
      if (!response.ok) throw new Error(`The stand-in refused: ${await response.text()}`);
    },
  };
}
