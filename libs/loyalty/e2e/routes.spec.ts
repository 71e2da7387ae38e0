import { checkRoutes } from '@krapao/journey';

checkRoutes(import.meta.dirname, {
  details: {
    '/store_offers': async (ask) => `?id=${(await ask('posBackend/myStores')).stores[0].storeId}`,
  },
  detailsOf: 'demo-merchant',
});
