export { debtOf } from './bank-card/chargebacks';
export {
  bankCardMoneyOn,
  passOnBankCardMoney,
  readBankCardMoney,
  takeBankCardMoney,
} from './bank-card/money';
export type { PaymentPorts } from './context';
export { NO_COUPONS, type Basket, type Coupons, type Discount } from './coupons';
export { createPayments, type Payments } from './create-payments';
export {
  paymentEnded,
  paymentFinal,
  paymentRefunded,
  paymentSettled,
  type PaymentFacts,
  type RefundFacts,
} from './events';
export { renewalReason } from './ledger-terms';
export { providerAccount, share } from './payment/moves';
export { incomingSatang } from './payment/rows';
export type * from './ports';
export { grantPromo, postPromo, promoAccountOf, revokePromo } from './promo/grant';
export { findPromoAccount, followInPromoLots, readPromo } from './promo/lots';
export { twoC2pClient, type TwoC2p } from './providers/2c2p/envelope';
export { ProviderError, wireBaht, wireSatang } from './providers/gateway';
export { paymentServices } from './providers/services';
export type { Refund, RefundOrder } from './refunds/refund';
export type { Payment } from './schema';
export type * from './seller';
export { bilingual, branchText, drawParty } from './tax/draw-party';
export { bankReferencesOf, paymentOfSource } from './tax/for-the-books';
export { isComplete, issuerSettings, readIssuer, type Issuer } from './tax/issuer';
export { ownTaxDocuments, type OwnDocument } from './tax/own-documents';
export { vatIn } from './tax/vat';
export { documentNumber, taxNumbering } from './tax/numbers';
