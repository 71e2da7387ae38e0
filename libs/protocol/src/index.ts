export * from './browser-storage';
export * from './call';
export * from './common-errors';
export * from './date-fields';
export * from './download';
export * from './envelope';
export * from './errors';
export * from './fields';
export * from './flex-card';
export * from './links';
export * from './payload-limits';
export * from './public-config';
export * from './read-together';
export * from './request-outcome';
export * from './shake256';
export * from './sub-window';
export {
  brandNamesIn,
  DEFAULT_BRAND,
  logoOf,
  NEUTRALS,
  walletMark,
  type Brand,
  type BrandNames,
  type Palette,
} from './brand';
