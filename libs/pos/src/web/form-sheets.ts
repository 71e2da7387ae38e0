import { lazyPart } from '@krapao/frame';

// Fetched when opened, since a form's library is a third of what a screen may weigh.
export const BillSheet = lazyPart(() => import('./qr/bill-sheet'), 'BillSheet');
export const HoursSheet = lazyPart(() => import('./edit/hours-sheet'), 'HoursSheet');
export const MoveSheet = lazyPart(() => import('./edit/move-sheet'), 'MoveSheet');
export const SaleSheet = lazyPart(() => import('./sales/sale-sheet'), 'SaleSheet');
