import { checkRoutes } from '@krapao/journey';

checkRoutes(import.meta.dirname, {
  details: {
    '/gallery': async (ask) => `?album=${(await ask('gallery/groups', { by: 'album' }))[0].key}`,
  },
});
