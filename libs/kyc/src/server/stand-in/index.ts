import type { StandIn } from '@krapao/http/stand-in';
import { rekognitionStandIn } from './rekognition';

export const kycStandIns: StandIn[] = [rekognitionStandIn];
