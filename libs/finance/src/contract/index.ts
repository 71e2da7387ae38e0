export * from './adjustment';
export * from './errors';
export * from './ledger';
export * from './restore';
