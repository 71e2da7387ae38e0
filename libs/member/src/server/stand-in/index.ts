export { lineLoginStandIn } from './line-login';
