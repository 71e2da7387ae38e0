export { readInbox } from './inbox';
export { lineMessagingStandIn } from './line/stand-in';
export { smsStandIn } from './sms';
export { smtpStandIn } from './smtp';
