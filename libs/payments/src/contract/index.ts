export * from './errors';
export * from './payment';
export * from './sources';
export * from './refunds';
export * from './coupons';
