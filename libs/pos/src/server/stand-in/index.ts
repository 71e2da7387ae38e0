export { tillStandIn } from './till';
