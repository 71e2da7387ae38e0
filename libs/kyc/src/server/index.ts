export { kycModule } from './module';
export { faceService } from './faces/service';
