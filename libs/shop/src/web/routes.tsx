import { lazyScreen, type DomainRoute } from '@krapao/frame';

const addressList = lazyScreen(() => import('./addresses/list-screen'), 'AddressListScreen');
const addressForm = lazyScreen(() => import('./addresses/form-screen'), 'AddressFormScreen');

export const routes = [
  {
    path: '/products',
    access: 'public',
    screen: lazyScreen(() => import('./catalogue/products-screen'), 'ProductsScreen'),
  },
  {
    path: '/product',
    access: 'public',
    screen: lazyScreen(() => import('./catalogue/product-screen'), 'ProductScreen'),
  },
  {
    path: '/waring_products',
    access: 'public',
    screen: lazyScreen(() => import('./checkout/warnings-screen'), 'WarningsScreen'),
  },
  { path: '/ship_address', access: 'public', screen: addressList },
  { path: '/invoice_address', access: 'public', screen: addressList },
  { path: '/add_ship_address', access: 'public', screen: addressForm },
  { path: '/add_invoice_address', access: 'public', screen: addressForm },
  {
    path: '/checkout',
    access: 'public',
    screen: lazyScreen(() => import('./checkout/checkout-screen'), 'CheckoutScreen'),
  },
  {
    path: '/checkout_with_point',
    access: 'public',
    screen: lazyScreen(() => import('./checkout/points-screen'), 'PointsScreen'),
  },
  {
    path: '/purchase_history',
    access: 'protected',
    screen: lazyScreen(() => import('./orders/orders-screen'), 'OrdersScreen'),
  },
  {
    path: '/purchase_history_detail',
    access: 'protected',
    screen: lazyScreen(() => import('./orders/order-screen'), 'OrderScreen'),
  },
] satisfies DomainRoute[];
