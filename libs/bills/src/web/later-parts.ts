import { lazyPart } from '@krapao/frame';

// Each route has several steps, and together they weigh more than a screen may.
export const ConfirmTopUp = lazyPart(() => import('./mobile/confirm-top-up'), 'ConfirmTopUp');
export const ScanBill = lazyPart(() => import('./bill/scanned-bill'), 'ScanBill');
export const ScannedBill = lazyPart(() => import('./bill/scanned-bill'), 'ScannedBill');
export const TypedBill = lazyPart(() => import('./bill/typed-bill'), 'TypedBill');
export const SavedBillForm = lazyPart(() => import('./bill/typed-bill'), 'SavedBillForm');
export const ConfirmBill = lazyPart(() => import('./bill/confirm-bill'), 'ConfirmBill');
export const Receipt = lazyPart(() => import('./receipt/receipt'), 'Receipt');
export const SaveSheet = lazyPart(() => import('./saved/save-sheet'), 'SaveSheet');
