import { lazyScreen } from '@krapao/frame';
import type { ConsoleDomain, ConsoleScreen } from '@krapao/staff/console';
import { ChartColumn, Package, ShoppingBag, Tags } from 'lucide-react';
import { texts } from './texts';

const AUDIT_ACTIONS = [
  'product',
  'import',
  'category',
  'delete-category',
  'pack',
  'ship',
  'batch',
  'deliver',
  'cancel',
  'refund',
  'approve-return',
  'reject-return',
] as const;

const screens = [
  {
    path: '/orders',
    roles: ['shop'],
    menu: { label: texts.ref('orders.title'), icon: Package, order: 60 },
    screen: lazyScreen(() => import('./orders/orders-screen'), 'OrdersScreen'),
  },
  {
    path: '/orders/:id',
    roles: ['shop'],
    screen: lazyScreen(() => import('./orders/order-screen'), 'OrderScreen'),
  },
  {
    path: '/products',
    roles: ['shop'],
    menu: { label: texts.ref('products.title'), icon: ShoppingBag, order: 61 },
    screen: lazyScreen(() => import('./products/products-screen'), 'ProductsScreen'),
  },
  {
    path: '/products/:id',
    roles: ['shop'],
    screen: lazyScreen(() => import('./products/product-screen'), 'ProductScreen'),
  },
  {
    path: '/categories',
    roles: ['shop'],
    menu: { label: texts.ref('categories.title'), icon: Tags, order: 62 },
    screen: lazyScreen(() => import('./products/categories-screen'), 'CategoriesScreen'),
  },
  {
    path: '/sales',
    roles: ['shop', 'finance'],
    menu: { label: texts.ref('sales.title'), icon: ChartColumn, order: 63 },
    screen: lazyScreen(() => import('./sales-screen'), 'SalesScreen'),
  },
] satisfies ConsoleScreen[];

export const shopConsole: ConsoleDomain<typeof screens> = {
  name: 'shop',
  texts,
  auditActions: Object.fromEntries(
    AUDIT_ACTIONS.map((action) => [`shop.${action}`, texts.ref(`audit.${action}`)]),
  ),
  screens,
};
