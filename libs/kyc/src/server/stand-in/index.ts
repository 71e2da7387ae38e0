import type { StandIn } from '@krapao/http/stand-in';

export const kycStandIns: StandIn[] = [];
