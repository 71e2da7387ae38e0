export * from './errors';
export * from './hours';
export * from './pay';
export * from './position';
export * from './qrs';
export * from './sales';
export * from './stores';
