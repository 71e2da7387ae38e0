export { galleryModule } from './module';
