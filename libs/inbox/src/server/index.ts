export { inboxModule } from './module';
