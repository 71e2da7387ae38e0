import { describeAccess, under } from '@krapao/http/testing/access';
import { bootWithPayments } from '@krapao/payments/testing';
import { afterAll } from 'vitest';
import { inboxModule } from './module';

const server = await bootWithPayments({
  modules: (platform, payments) => [inboxModule(platform, payments)],
});
afterAll(() => server.stop());

describeAccess('inbox', server, {
  callers: await server.addCallers(),
  roles: [[/^inboxConsole\/|^staff\/approve\//, ['marketing']]],
  // A notice's id only bounds which of the caller's own are marked.
  withoutIds: under('inbox', 'notices', 'markRead', 'setPreferences'),
  // A message goes to many, and may be forwarded.
  shared: ['inbox/openMessage'],
  routes: { 'line/webhook': 'LINE’s signature' },
});
