export { loadAppConfig, useAppConfig } from './app-config';
export { AppProviders } from './app-providers';
export { useContributions } from './contributions';
export { FailureBoundary } from './loading/failure-boundary';
export { lazyScreen } from './loading/lazy-screen';
export { FullPage } from './full-page';
export { DomainRoutes } from './routing/domain-routes';
export { useNextRoute, withNext } from './routing/next-route';
export type * from './web-domain';
