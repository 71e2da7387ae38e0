export { aiToolsModule } from './module';
export { aiServices } from './providers/services';
