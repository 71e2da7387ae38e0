export { aiToolsModule } from './module';
export { aiServices } from './providers/services';
export { findReceiptReading } from './receipts/find-reading';
