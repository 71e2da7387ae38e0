import { describeAccess } from '@krapao/http/testing/access';
import { bootWithMedia } from '@krapao/media/testing';
import { staffModule } from '@krapao/staff/server';
import { afterAll } from 'vitest';
import { homeModule } from './module';

const server = await bootWithMedia({
  modules: (platform) => [staffModule(platform, () => []), homeModule(platform)],
});
afterAll(() => server.stop());

describeAccess('home', server, {
  callers: await server.addCallers(),
  open: ['home/banners'],
  beforeLogin: ['home/survey'],
  roles: [
    [/^homeConsole\/.*[bB]anner/, ['shop']],
    [/^homeConsole\/|^staff\/approve\/survey\./, ['support']],
  ],
  // A survey is the operator's own.
  shared: ['home/answerSurvey'],
});
