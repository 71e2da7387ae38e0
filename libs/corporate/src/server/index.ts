export { corporateModule } from './module';
export { poolSource } from './pool/source';
