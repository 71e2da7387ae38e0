import { describeAccess, under } from '@krapao/http/testing/access';
import { afterAll } from 'vitest';
import { ANSWER, bootAuth, NEW_PIN } from '../testing';

const server = await bootAuth();
afterAll(() => server.stop());

const BY_PROVED_MOBILE = under(
  'authentication',
  'requestMobileOtp',
  'verifyMobileOtp',
  'checkApplication',
  'register',
  'checkClaim',
  'claimMembership',
  'claimRecycledNumber',
  'moveMembership',
  'moveWithNewPassword',
);

describeAccess('auth', server, {
  callers: await server.addCallers(),
  beforeLogin: [
    ...BY_PROVED_MOBILE,
    ...under('authentication', 'login', 'standing'),
    ...under('member_bb', 'requestOtp', 'verifyOtp', 'memberAnswer', 'resetNewPin'),
  ],
  withoutIds: under(
    'authentication',
    'login',
    'changePassword',
    'requestPasswordOtp',
    'setPassword',
  ),
  shared: BY_PROVED_MOBILE,
  trespasses: {
    async 'a PIN reset'() {
      const owner = await server.withIdToken(await server.addMember());
      const stranger = await server.withIdToken(await server.addMember());
      const { id: memberId, mobile } = owner;
      const attempts = [
        ['member_bb/verifyOtp', { memberId, mobile, otpRef: 'ABCD', otpPin: '123456' }],
        ['member_bb/memberAnswer', { memberId, ...ANSWER }],
        ['member_bb/resetNewPin', { memberId, pinCode: NEW_PIN }],
        ['member_bb/requestOtp', { memberId }],
      ];
      return { owner, stranger, attempts };
    },
  },
});
