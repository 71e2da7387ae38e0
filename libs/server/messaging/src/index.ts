export { sendLineMessage, type LineMessage } from './line/send-line-message';
export { messagingModule } from './module';
export { mailSender } from './mail/mail-sender';
export { smsSender } from './sms/sms-sender';
export { messagingServices } from './services';
