import { describeAccess } from '@krapao/http/testing/access';
import { bootWithMembers } from '@krapao/member/testing';
import { staffModule } from '@krapao/staff/server';
import { afterAll } from 'vitest';
import { saveFolder, savePrompt } from '../contract';
import { promptBookModule } from './module';

const server = await bootWithMembers({
  modules: (platform) => [staffModule(platform, () => []), promptBookModule()],
});
afterAll(() => server.stop());

describeAccess('prompt-book', server, {
  callers: await server.addCallers(),
  roles: [[/^promptBookConsole\//, ['shop']]],
  withoutIds: ['promptBook/search'],
  trespasses: {
    async 'a folder or a prompt'() {
      const owner = await server.addMember();
      const prompt = { name: 'Mine', description: '', detail: 'Text', tool: 'chat' };
      const { id: folder } = await owner.call(saveFolder, { name: 'Work' });
      const { id } = await owner.call(savePrompt, { ...prompt, name: 'First', folder });
      const attempts = [
        ['promptBook/prompts', { in: 'folder', id: folder }],
        ['promptBook/prompt', { key: `own-${id}` }],
        ['promptBook/countUse', { key: `own-${id}` }],
        ['promptBook/share', { id, shared: true }],
        ['promptBook/savePrompt', { ...prompt, folder }],
        ['promptBook/savePrompt', { ...prompt, name: 'Moved', id, folder: 'New' }],
        ['promptBook/saveFolder', { id: folder, name: 'Mine' }],
        ['promptBook/deletePrompt', { id }],
        ['promptBook/deleteFolder', { id: folder }],
      ];
      return { owner, stranger: await server.addMember(), attempts };
    },
  },
});
