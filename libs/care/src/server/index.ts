export { careModule } from './module';
