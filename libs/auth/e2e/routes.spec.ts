import { checkRoutes } from '@krapao/journey';

checkRoutes(import.meta.dirname, {
  leadElsewhere: ['/login', '/register_main', '/register_thai', '/register_national'],
});
