export * from './broadcasts';
export * from './errors';
export * from './line-account';
export * from './notices';
