export { cardSource } from './card/card-source';
export { walletModule } from './module';
