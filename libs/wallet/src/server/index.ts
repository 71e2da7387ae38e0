export { cardSource } from './card/card-source';
export { walletModule } from './module';
export { receivingCardNo } from './card/receiving-card-no';
export { isCardOverLimit } from './card/is-over-limit';
export { payoutService } from './payout/service';
