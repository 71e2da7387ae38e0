export { aiToolsModule } from './module';
