import type { StandIn } from '@krapao/http/stand-in';

export const aiToolsStandIns: StandIn[] = [];
