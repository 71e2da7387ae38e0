export { corporateModule } from './module';
export { poolSource, spendableFromPool } from './pool/source';
