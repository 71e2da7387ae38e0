import { checkRoutes } from '@krapao/journey';

checkRoutes(import.meta.dirname);
