export * from './cases';
export * from './errors';
export * from './fields';
export * from './limits';
