import type { StandIn } from '@krapao/http/stand-in';
import { twoC2pStandIn } from './2c2p/stand-in';
import { scbStandIn } from './scb/stand-in';

export { sealAs2c2p, serveEnvelope, TWOC2P_SANDBOX } from './2c2p/envelope';

export const paymentsStandIns: StandIn[] = [scbStandIn, twoC2pStandIn];
