export { posModule } from './module';
export { readStoreFee } from './settings';
export { forceRefund } from './sales/refund';
export { findStores } from './stores/find-stores';
export { ownerOfQr } from './qrs/owner-of-qr';
