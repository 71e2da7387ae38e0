export { lineLoginStandIn } from './line-login';
export { issueIdToken } from './id-tokens';
