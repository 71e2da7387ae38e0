import { checkRoutes } from '@krapao/journey';

checkRoutes(import.meta.dirname, {
  details: { '/product': '/products', '/purchase_history_detail': '/purchase_history' },
});
