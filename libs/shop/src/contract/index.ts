export * from './addresses';
export * from './catalogue';
export * from './checkout';
export * from './errors';
export * from './fields';
export * from './orders';
