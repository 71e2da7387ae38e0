import { describeAccess } from '@krapao/http/testing/access';
import { bootWithPayments } from '@krapao/payments/testing';
import { afterAll } from 'vitest';
import { oldSystemModule } from './module';

// No import gets as far as the points.
const server = await bootWithPayments({ modules: (platform) => [oldSystemModule(platform, {})] });
afterAll(() => server.stop());

describeAccess('old-system', server, {
  callers: await server.addCallers(),
  roles: [[/^staff\/approve\/old\./, ['admin']]],
});
