export { SourceChooser, useSources } from './choose/source-chooser';
export { paymentsDomain } from './domain';
export { PaymentSlip } from './receipt/payment-slip';
export { RefundList } from './receipt/refund-list';
export { usePayment } from './use-payment';
export { CouponPicker } from './coupon-picker';
