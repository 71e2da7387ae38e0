import { lazyScreen, type DomainRoute } from '@krapao/frame';

export const routes = [
  {
    path: '/community',
    access: 'protected',
    screen: lazyScreen(() => import('./overview/community-screen'), 'CommunityScreen'),
  },
  {
    path: '/community_sec_1',
    access: 'protected',
    screen: lazyScreen(() => import('./friends/friends-screen'), 'FriendsScreen'),
  },
  {
    path: '/community_sec_2',
    access: 'protected',
    screen: lazyScreen(() => import('./friends/their-friends-screen'), 'TheirFriendsScreen'),
  },
  {
    path: '/friend_service',
    access: 'protected',
    screen: lazyScreen(() => import('./search/search-screen'), 'SearchScreen'),
  },
] satisfies DomainRoute[];
