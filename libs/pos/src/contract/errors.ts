import { defineErrors } from '@krapao/protocol';

export const posErrors = defineErrors('pos', {
  qr_unreadable: [404, 'QR unreadable'],
  qr_expired: [409, 'QR expired'],
  qr_deleted: [409, 'QR deleted'],
  qr_used: [409, 'This QR has already been paid'],
  qr_amount_differs: [409, 'This QR is for another amount'],
  gps_unavailable: [400, 'GPS unavailable'],
  outside_area: [409, 'Coordinates check failed'],
  store_closed: [409, 'The store is closed at this hour'],
  store_not_ready: [409, 'The store is not ready for sale'],
  over_daily_limit: [409, 'Payment over the store’s daily limit'],
  card_not_ready: [409, 'Card not ready'],
  store_card_full: [409, 'The owner’s card cannot hold this amount'],
  own_store: [409, 'Nobody pays their own store'],
  store_not_found: [404, 'Store not found'],
  store_shut: [409, 'The store has been closed for good'],
  sale_not_found: [404, 'Sale not found'],
  too_many_stores: [409, 'The member has as many stores as are allowed'],
  too_many_qrs: [409, 'The store has as many unpaid QRs as are allowed'],
  photo_required: [400, 'Verification needs a photo of the store'],
  store_changed: [409, 'The store has changed since it was shown'],
});

/** What any call that changes a store may refuse with. */
export const OWNER_ERRORS = ['store_not_found', 'store_shut'] as const;
