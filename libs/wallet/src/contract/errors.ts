import { defineErrors } from '@krapao/protocol';

export const walletErrors = defineErrors('wallet', {
  card_not_ready: [409, 'Card not ready'],
  card_closed: [409, 'The card was closed, and cannot be opened again yet'],
  too_young_for_card: [403, 'The member is too young for a card'],
  bank_card_money: [409, 'Money from a bank card cannot be transferred or withdrawn yet'],
  card_frozen: [409, 'The card is frozen'],
  card_unsupported_for_foreigners: [403, 'Gcard unsupported for foreigners'],
  card_number_invalid: [400, 'Card number invalid'],
  card_not_found: [404, 'Card number not found'],
  own_card: [400, 'The receiver’s card is the sender’s own'],
  receiver_not_ready: [409, 'The receiver’s card is not ready'],
  receiver_balance_limit: [409, 'The receiver’s card cannot hold this amount'],
  amount_invalid: [400, 'Amount invalid'],
  balance_insufficient: [409, 'Balance insufficient'],
  balance_insufficient_for_fee: [409, 'Card balance insufficient for the fee'],
  fee_changed: [409, 'The fee has changed'],
  transaction_not_found: [404, 'Transaction not found'],
});
