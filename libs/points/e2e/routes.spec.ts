import { checkRoutes } from '@krapao/journey';

checkRoutes(import.meta.dirname, {
  details: { '/report_point_detail': '/report_point' },
  leadElsewhere: ['/point_transfer_confirm'],
});
