export * from './application';
export * from './errors';
export * from './fields';
export * from './form';
export * from './liveness';
export * from './rules';
export * from './standing';
export * from './wording';
