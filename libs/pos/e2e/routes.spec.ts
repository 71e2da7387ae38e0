import { checkRoutes } from '@krapao/journey';

checkRoutes(import.meta.dirname, {
  details: {
    '/report_mypos_detail': '/report_mypos',
    '/store_poster': async (ask) => `?id=${(await ask('posBackend/myStores')).stores[0].storeId}`,
  },
  detailsOf: 'demo-merchant',
});
