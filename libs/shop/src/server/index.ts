export { shopModule } from './module';
