export * from './codes';
export * from './credit';
export * from './errors';
export * from './pro';
