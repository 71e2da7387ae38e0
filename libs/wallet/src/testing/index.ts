import type { Engine } from '@krapao/db/testing';
import type { NewMember } from '@krapao/member/server';
import { bootWithMembers, type MemberTestServer, type TestMember } from '@krapao/member/testing';
import { getCard } from '../contract';
import { walletModule } from '../server';
import { issueCard } from '../server/card/issue-card';
import { fundCard } from '../server/demo';

interface Holder extends TestMember {
  cardNo: string;
  accountId: number;
  balance(): Promise<number>;
}

interface WalletServer extends MemberTestServer {
  addHolder(satang?: number, overrides?: Partial<NewMember>): Promise<Holder>;
}

export async function bootWallet(engine?: Engine): Promise<WalletServer> {
  const server = await bootWithMembers({ engine, modules: (platform) => [walletModule(platform)] });
  return {
    ...server,
    async addHolder(satang = 0, overrides = {}) {
      const member = await server.addMember(overrides);
      const { cardNo, accountId } = await server.db.transaction((tx) => issueCard(tx, member.id));
      if (satang > 0) await server.db.transaction((tx) => fundCard(tx, member.id, satang));
      const balance = async (): Promise<number> => (await member.call(getCard, {})).availableSatang;
      return { ...member, cardNo, accountId, balance };
    },
  };
}
