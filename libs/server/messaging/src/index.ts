export { lineApi, QuotaSpent, type LineApi, type RichMenu } from './line/line-api';
export { lineLinks } from './line/line-links';
export { readWebhook, WEBHOOK_PATH, type LineEvent } from './line/webhook';
export { sendLineMessage, type LineMessage } from './line/send-line-message';
export { messagingModule } from './module';
export { mailSender } from './mail/mail-sender';
export { smsSender } from './sms/sms-sender';
export { messagingServices } from './services';
