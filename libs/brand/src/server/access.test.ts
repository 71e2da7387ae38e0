import { describeAccess } from '@krapao/http/testing/access';
import { bootWithMedia } from '@krapao/media/testing';
import { staffModule } from '@krapao/staff/server';
import { afterAll } from 'vitest';
import { brandModule } from './module';

const server = await bootWithMedia({
  modules: (platform) => [staffModule(platform, () => []), brandModule(platform)],
});
afterAll(() => server.stop());

describeAccess('brand', server, {
  callers: await server.addCallers(),
  roles: [[/^brandConsole\//, ['admin']]],
  routes: { 'brand/logo/:id(^[0-9a-f]{16}).png': 'Nothing: a logo is public' },
});
