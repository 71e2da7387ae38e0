import { checkRoutes } from '@krapao/journey';

checkRoutes(import.meta.dirname, {
  details: { '/report_mypos_detail': '/report_mypos' },
  detailsOf: 'demo-merchant',
});
