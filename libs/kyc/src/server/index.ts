export { kycModule } from './module';
