import { checkRoutes } from '@krapao/journey';

checkRoutes(import.meta.dirname, { forgetsTyping: ['/ai/join_corporate', '/school'] });
