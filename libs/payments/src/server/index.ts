export { paymentsModule } from './module';
