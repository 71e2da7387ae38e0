export { accountModule } from './module';
