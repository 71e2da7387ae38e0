export * from './balance';
export * from './bonuses';
export * from './bots';
export * from './entries';
export * from './errors';
export * from './period';
export * from './plans';
export * from './transfer';
