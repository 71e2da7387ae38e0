export * from './audiences';
export * from './campaigns';
export * from './coupons';
export * from './errors';
export * from './fields';
export * from './levels';
export * from './rewards';
export * from './store-offers';
