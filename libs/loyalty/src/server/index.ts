export { createCoupons } from './coupons/create-coupons';
export { loyaltyModule } from './module';
export { storeLoyalty } from './store-offers/store-loyalty';
export { createChatPorts } from './chat-ports';
