export { cardSource } from './card/card-source';
export { holderOfCard } from './card/holder-of-card';
export { walletModule } from './module';
export { receivingCardNo } from './card/receiving-card-no';
export { roomOnCardOf } from './card/room';
export { standingPayouts } from './payout/standing-payouts';
export { payoutService } from './payout/service';
export { unsentWithdrawals } from './payout/unsent';
