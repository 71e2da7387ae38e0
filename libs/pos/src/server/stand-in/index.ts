export { tillStandIn } from './till';
export { KITCHEN } from '../demo/kitchen';
