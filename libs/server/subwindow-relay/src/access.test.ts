import { bootServer } from '@krapao/http/testing';
import { describeAccess, under } from '@krapao/http/testing/access';
import { afterAll } from 'vitest';
import { subWindowRelayModule } from './module';

const server = await bootServer({ modules: (platform) => [subWindowRelayModule(platform)] });
afterAll(() => server.stop());

const paths = under('subWindow', 'msit', 'subscribe', 'mst', 'appData', 'result', 'origin');
describeAccess('subwindow-relay', server, {
  callers: {},
  routes: Object.fromEntries(paths.map((path) => [path, 'The secrets of one exchange'])),
});
