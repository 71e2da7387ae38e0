import { defineErrors } from '@krapao/protocol';

export const shopErrors = defineErrors('shop', {
  product_not_found: [404, 'This product is not on sale'],
  shop_closed: [409, 'The shop is not taking orders yet'],
  out_of_stock: [409, 'There is not enough stock'],
  price_changed: [409, 'A price has changed since it was shown'],
  warning_not_accepted: [409, 'A product’s warning has not been accepted'],
  too_many_unpaid: [409, 'Too many orders are waiting for payment'],
  address_not_found: [404, 'Address not found'],
  too_many_addresses: [409, 'The address book is full'],
  order_not_found: [404, 'Order not found'],
  order_moved_on: [409, 'The order is no longer at that step'],
  return_closed: [409, 'The return period has ended'],
  return_undecided: [409, 'An earlier return is still undecided'],
  return_too_many: [400, 'That is more than what is left to return'],
});

export const shopStaffErrors = defineErrors('shop-console', {
  order_changed: [409, 'The order has changed since it was shown'],
  refund_closed: [409, 'The time for refunds has ended'],
  refund_over_total: [409, 'The refund is more than what is left of the order'],
  reason_required: [400, 'Refunding less than the items cost needs a reason'],
  nothing_to_ship: [409, 'None of the orders waits to be shipped'],
  too_many_pictures: [409, 'The product has all the pictures that it can'],
  code_taken: [409, 'Another product has this code'],
  sku_taken: [409, 'Another product has this SKU'],
  category_in_use: [409, 'The category still has products'],
});
