import { describeAccess, under } from '@krapao/http/testing/access';
import { bootWithMedia } from '@krapao/media/testing';
import { startRecovery } from '@krapao/member/server';
import { staffModule } from '@krapao/staff/server';
import { afterAll } from 'vitest';
import { listRecoveries } from '../contract';
import { accountModule } from './module';

const server = await bootWithMedia({
  modules: (platform) => [staffModule(platform, () => []), accountModule(platform, () => [])],
});
afterAll(() => server.stop());
const owner = await server.withIdToken(await server.addMember());
const stranger = await server.withIdToken(await server.addMember());

describeAccess('account', server, {
  callers: await server.addCallers(),
  beforeLogin: under('pubsubAccount', 'recoveries', 'objectToRecovery'),
  withoutIds: [
    ...under(
      'pubsubAccount',
      'updateNames',
      'setConsent',
      'exportLink',
      'deleteAccount',
      'securityEvents',
    ),
    ...under('pubsubAccount', 'proveByPassword', 'requestNewMobileOtp', 'changeMobile'),
    ...under('emailService', 'sendCode', 'verify'),
  ],
  trespasses: {
    async 'a picture'() {
      const { id: fileId } = await server.upload(owner, { name: 'profile-picture' });
      return { owner, stranger, attempts: [['pubsubAccount/setProfilePicture', { fileId }]] };
    },
    async 'a recovery'() {
      const recovery = { memberId: owner.id, kind: 'password' };
      await server.db.transaction((tx) => startRecovery(tx, recovery));
      const [{ recoveryId }] = await owner.call(listRecoveries, {});
      return { owner, stranger, attempts: [['pubsubAccount/objectToRecovery', { recoveryId }]] };
    },
  },
});
