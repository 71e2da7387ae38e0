export { lineInbox, lineMessagingStandIn } from './line-messaging';
