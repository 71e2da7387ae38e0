import { describeAccess } from '@krapao/http/testing/access';
import { bootWithPayments } from '@krapao/payments/testing';
import { afterAll } from 'vitest';
import { financeModule } from './module';

const server = await bootWithPayments({ modules: (platform) => [financeModule(platform)] });
afterAll(() => server.stop());

describeAccess('finance', server, {
  callers: await server.addCallers(),
  roles: [[/^wallet\/staff\/|^finance\/|^staff\/approve\//, ['finance']]],
});
