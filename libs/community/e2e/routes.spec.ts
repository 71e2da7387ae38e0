import { checkRoutes } from '@krapao/journey';

checkRoutes(import.meta.dirname, {
  forgetsTyping: ['/friend_service'],
  details: { '/community_sec_2': '/community_sec_1' },
});
