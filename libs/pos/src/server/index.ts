export { posModule } from './module';
export { readStoreFee } from './settings';
