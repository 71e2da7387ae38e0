export { giveCredit, ownCreditSource } from './accounts';
export { canClaimWelcome } from './gifts';
export { aiCreditModule } from './module';
export { proUntil } from './pro/plan';
export { readPrices } from './sell';
