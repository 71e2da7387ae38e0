export { sendLineMessage, type LineMessage } from './line/send-line-message';
export { messagingModule } from './module';
