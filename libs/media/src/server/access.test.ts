import { describeAccess } from '@krapao/http/testing/access';
import { afterAll } from 'vitest';
import { bootWithMedia } from '../testing';

const server = await bootWithMedia({ modules: () => [] });
afterAll(() => server.stop());

describeAccess('media', server, {
  callers: await server.addCallers(),
  withoutIds: ['media/galleryPictures'],
  routes: {
    'media/uploads/:purpose': 'Whoever the purpose lets upload',
    'media/resumable/:purpose': 'Whoever the purpose lets upload',
    'media/resumable/:purpose/:id': 'Whoever began that upload',
    'media/files/:id/:variant': 'A link that is signed for one file',
    'media/chat-copies/:id/:copy': 'A link that is signed for one copy',
  },
});
