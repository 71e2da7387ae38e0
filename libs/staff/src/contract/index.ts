export * from './accounts';
export * from './alerts';
export * from './approvals';
export * from './audit';
export * from './errors';
export * from './jobs';
export * from './login';
export * from './settings';
