export { readInbox } from './inbox';
export { lineMessagingStandIn } from './line-messaging';
export { smsStandIn } from './sms';
export { smtpStandIn } from './smtp';
