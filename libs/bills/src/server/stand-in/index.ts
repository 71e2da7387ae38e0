import type { StandIn } from '@krapao/http/stand-in';
import { wePayControls, wePayPanel } from './controls';
import { LOGIN, NAME } from './records';
import { wePayService } from './service';

export type { Mode, WePayOrder } from './records';

export const wePayStandIn: StandIn = {
  name: NAME,
  title: 'wePAY top-ups and bills',
  realKey: 'WEPAY_PASSWORD',
  env: (url) => ({ ...LOGIN, WEPAY_URL: url }),
  service: wePayService,
  controls: wePayControls,
  panel: wePayPanel,
};
