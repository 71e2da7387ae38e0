export { staffModule } from './module';
