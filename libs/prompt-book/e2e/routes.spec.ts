import { checkRoutes } from '@krapao/journey';

async function ownFolder(ask) {
  const { folders } = await ask('promptBook/shelves');
  return folders[0].id;
}

checkRoutes(import.meta.dirname, {
  details: {
    '/ai/prompt_book_category': '/ai/prompt_book',
    '/ai/prompt_book_sub_category': async (ask) => `?folder=${await ownFolder(ask)}`,
    async '/ai/prompt_book_sub_category_list'(ask) {
      const { prompts } = await ask('promptBook/prompts', {
        in: 'folder',
        id: await ownFolder(ask),
      });
      return `?id=${prompts[0].key}`;
    },
  },
});
