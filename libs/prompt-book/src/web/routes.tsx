import { lazyScreen, type DomainRoute } from '@krapao/frame';

export const routes = [
  {
    path: '/ai/prompt_book',
    access: 'protected',
    screen: lazyScreen(() => import('./book/book-screen'), 'BookScreen'),
  },
  {
    path: '/ai/prompt_book_category',
    access: 'protected',
    screen: lazyScreen(() => import('./shelves/category-screen'), 'CategoryScreen'),
  },
  {
    path: '/ai/prompt_book_sub_category',
    access: 'protected',
    screen: lazyScreen(() => import('./shelves/shelf-screen'), 'ShelfScreen'),
  },
  {
    path: '/ai/prompt_book_sub_category_list',
    access: 'protected',
    screen: lazyScreen(() => import('./prompt/prompt-screen'), 'PromptScreen'),
  },
] satisfies DomainRoute[];
