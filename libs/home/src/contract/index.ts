export * from './banners';
export * from './errors';
export * from './help';
export * from './survey';
