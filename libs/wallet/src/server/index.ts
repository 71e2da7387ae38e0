export { cardSource } from './card/card-source';
export { holderOfCard } from './card/holder-of-card';
export { walletModule } from './module';
export { receivingCardNo } from './card/receiving-card-no';
export { isCardOverLimit } from './card/room';
export { payoutService } from './payout/service';
export { unsentWithdrawals } from './payout/unsent';
