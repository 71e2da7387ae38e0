export * from './console';
export { KRAPAO, krapao, startDemo, WORKSPACE } from './demo';
export { readingTest, test } from './fixtures';
export * from './join';
export { balanceOf, logInByWire, send, sendOneBaht } from './member-client';
export { checkRoutes } from './routes/check-routes';
export { memberRoutes } from './routes/route-tables';
export * from './scripts';
export * from './steps';
