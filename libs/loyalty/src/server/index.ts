export { createCoupons } from './coupons/create-coupons';
export { loyaltyModule } from './module';
