export { ownCreditSource } from './accounts';
export { aiCreditModule } from './module';
export { proUntil } from './pro/plan';
export { readPrices } from './sell';
