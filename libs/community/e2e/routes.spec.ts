import { checkRoutes } from '@krapao/journey';

checkRoutes(import.meta.dirname, { details: { '/community_sec_2': '/community_sec_1' } });
