export type { ReadPointsTerms } from './catalogue/calls';
export { shopModule } from './module';
