export { kycModule } from './module';
export { faceService } from './faces/service';
export { isUnderReview } from './is-under-review';
export { isHighRisk, verifiedFace } from './faces/verified-face';
