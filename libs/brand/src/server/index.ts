export { brandModule } from './module';
