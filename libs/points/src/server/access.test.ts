import { describeAccess, under } from '@krapao/http/testing/access';
import { afterAll } from 'vitest';
import { buyBot, listEntries } from '../contract';
import { bootPoints } from '../testing/boot';

const server = await bootPoints();
afterAll(() => server.stop());

describeAccess('points', server, {
  callers: await server.addCallers(),
  roles: [[/^pointsConsole\/|^staff\/approve\//, ['finance']]],
  withoutIds: [
    ...under('points', 'giveUp', 'bots', 'buyBot'),
    ...under('points', 'entries', 'promoEntries', 'totals', 'bonuses', 'friendBonuses'),
  ],
  // Whom to pay, shown masked.
  shared: under('points', 'receiver', 'transfer'),
  trespasses: {
    async 'an entry or a bot'() {
      const owner = await server.addHolder({ points: 10_000 });
      const stranger = await server.addHolder({ points: 10_000 });
      const { code } = await owner.call(buyBot, { priceHundredths: 3000, pinCode: owner.pin });
      await server.runJobs();
      const [{ id }] = (await owner.call(listEntries, {})).items;
      const attempts = [
        ['points/entry', { id }],
        ['points/setBotRenewal', { code, autoRenew: true }],
      ];
      return { owner, stranger, attempts };
    },
  },
});
