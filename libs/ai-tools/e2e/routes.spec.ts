import { checkRoutes } from '@krapao/journey';

checkRoutes(import.meta.dirname, {
  details: {
    '/ai/example_detail': '/ai/example',
    '/ai/picture': async (ask) => `?id=${(await ask('media/galleryPictures')).items[0].id}`,
    '/ai/gemini_chat': async (ask) =>
      `?thread=${(await ask('aichat/threads', { tool: 'chat' })).items[0].id}`,
  },
});
