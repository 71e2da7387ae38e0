import { checkRoutes } from '@krapao/journey';

checkRoutes(import.meta.dirname, {
  details: {
    '/ai/example_detail': '/ai/example',
    '/ai/gemini_chat': async (ask) =>
      `?thread=${(await ask('aichat/threads', { tool: 'chat' })).items[0].id}`,
  },
});
