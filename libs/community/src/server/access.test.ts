import { describeAccess, under } from '@krapao/http/testing/access';
import { bootWithMembers } from '@krapao/member/testing';
import { afterAll } from 'vitest';
import { communityModule } from './module';

const server = await bootWithMembers({ modules: (platform) => [communityModule(platform)] });
afterAll(() => server.stop());

describeAccess('community', server, {
  callers: await server.addCallers(),
  // A promotion code is made to be passed on.
  shared: under('community', 'checkCode', 'join'),
  trespasses: {
    async 'a friend'() {
      const owner = await server.addMember();
      const stranger = await server.addMember();
      const friend = await server.addMember({ recommenderId: owner.id, tier: 'unverified' });
      const attempts = [
        ['community/friendsOf', { friendId: friend.id }, { answer: 'not_in_community' }],
        ['community/remind', { friendId: friend.id }, { answer: 'not_in_community' }],
        ['community/search', { format: 'phone', text: friend.mobile }],
      ];
      return { owner, stranger, attempts };
    },
  },
});
