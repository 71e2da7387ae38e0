export type { ReadPointsTerms } from './catalogue/calls';
export { shopModule } from './module';
export { shopCategories } from './catalogue/category-port';
export { lastOrderOf } from './last-order';
